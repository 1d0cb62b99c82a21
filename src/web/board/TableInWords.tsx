import { useEffect } from 'preact/hooks';
import { keptCards } from '../../rules/round.ts';
import { awaitedChairs } from '../../table/step.ts';
import type { HandView, View } from '../../table/view.ts';
import { listOf } from '../messages/catalogue.ts';
import { cardName, common, nameOf } from '../messages/common.ts';
import { asRead, inGame, pierWords, showEquation } from '../messages/numbers.ts';
import { readAloud } from '../ui/announce.ts';
import { t as menu } from './menu-words.ts';
import { Sentence } from './pieces/Sentence.tsx';
import { resultLines } from './result/verdict.ts';
import { t } from './words.ts';

export default function TableInWords({ view }: { view: View }) {
  const lines = readTable(view);
  useEffect(() => readAloud(lines.join('\n')), []);
  return (
    <>
      {lines.map((line) => (
        <p key={line}>
          <Sentence view={view} text={line} />
        </p>
      ))}
    </>
  );
}

/** The whole position, a line at a time. */
function readTable(view: View): string[] {
  const { step, settings, state } = view;
  const awaited = awaitedChairs(step).map((chair) => nameOf(state.players[chair]));
  return [
    `${t('round', { round: view.roundNumber, rounds: settings.rounds })}.`,
    ...view.hands.map((hand) => readHand(hand, view)),
    menu('read.deck', { count: view.cardsLeft }),
    ...(awaited.length > 0 ? [t('waitingFor', { names: listOf(awaited) })] : resultLines(view)),
  ];
}

function readHand({ player, seat, pairs, total, status, planks }: HandView, { game, settings }: View): string {
  const cards = pairs.map(({ cards, reading, solved }) => {
    const names = listOf(keptCards({ cards, reading }).map((card) => cardName(card, settings.realCards)));
    return reading && solved ? `${names}, ${showEquation(reading)}` : names;
  });
  const name = nameOf(player);
  return [
    seat
      ? menu('read.hand', { name, seat: common(`seat.${seat}`), cards: cards.join('; ') || menu('read.noCards') })
      : `${name}.`,
    total !== null && menu('read.total', inGame(game, { total })),
    status !== 'waiting' && `${t(`status.${status}`, pierWords(game))}.`,
    settings.rounds > 1 && `${common('planks', { count: asRead(game, planks) })}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
