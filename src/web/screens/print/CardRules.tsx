import { clsx } from 'clsx/lite';
import { type Card, rankOf } from '../../../rules/cards.ts';
import { choicesOf, type Game } from '../../../rules/games.ts';
import { type Example, ownExamples, pairExamples } from '../../board/how-to-play/examples.ts';
import { showEquation } from '../../messages/numbers.ts';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Cards } from './pieces.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const TABLE_CARDS: readonly Card[] = ['8H', 'AS', 'JD', 'QC'];

function examplesOf(game: Game): Example[] {
  if (!game.table) return ownExamples(game) ?? pairExamples();
  return TABLE_CARDS.map((card) => {
    const [rank, sums] = [rankOf(card), choicesOf(game, [card, card])];
    return {
      name: t('tableCard', { rank }),
      how: t('tableCard.how', { rank, value: sums[0]?.right ?? 0 }),
      cards: [card],
      sums,
    };
  });
}

/** How a game's cards make a number, in four examples. */
export function CardRules({ game }: { game: Game }) {
  return (
    <Grid column="22%" gap={2} class={css.cardRules} data-game={game.kind}>
      {examplesOf(game).map(({ name, how, cards, sums, barred }) => (
        <Stack key={cards.join()} centred gap={1} class={clsx(css.box, barred ? css.barred : css.washed)}>
          <h3>{name}</h3>
          <p>{how}</p>
          <Cards cards={cards} />
          <Row as="ul" centred gap={1} translate={false}>
            {sums.map((sum) => {
              const [written, answer] = showEquation(sum).split(' = ');
              return (
                <li key={written}>
                  {barred ? (
                    written
                  ) : (
                    <>
                      {written} = <b>{answer}</b>
                    </>
                  )}
                </li>
              );
            })}
          </Row>
        </Stack>
      ))}
    </Grid>
  );
}
