import { expect, test, vi } from 'vitest';
import { writeSum } from '../../../src/arithmetic/sum.ts';
import { gameOf } from '../../../src/rules/games.ts';
import { cards } from '../../support/round.ts';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
const { cardsAsRead } = await import('../../../src/web/board/pieces/PlayingCard.tsx');

test.each([
  ['thousand', '4S 7H 6D', '64 × 7', '6D 4S 7H'],
  ['thousand', '9S AH 9D', '19 × 9', 'AH 9S 9D'],
  ['brackets', '2S 10H AD', '(10 − 1) × 2', '10H AD 2S'],
  ['brackets', '2S 8H 9D', '9 − (8 ÷ 2)', '9D 8H 2S'],
  ['pick-two', '4H 7S 9C', '4 × 9', '4H 9C'],
])('in %s, %s read as %s lie as %s', (game, dealt, written, shown) => {
  const deal = cards(dealt);
  const reading = gameOf({ game })
    .readings(deal)
    .find((each) => writeSum(each) === written);
  expect(cardsAsRead({ cards: deal, reading })).toEqual(cards(shown));
});
