import type { Card } from '../../../rules/cards.ts';
import { GAME_TABLES, type Game, type GameId, type GameTable } from '../../../rules/games.ts';
import { common } from '../../messages/common.ts';
import { pierWords, showNumber } from '../../messages/numbers.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './GamePicker.module.css';
import { t } from './words.ts';

/** A deal of each game, and what could be made of it. */
const PICTURES: Record<Game['kind'], { cards: Card[]; spare?: Card; sum(table: number): string }> = {
  classic: { cards: ['10C', '9D'], sum: () => '10 × 9' },
  table: { cards: ['8H', '3S'], spare: '3S', sum: (table) => `${table} × 8` },
  'pick-two': { cards: ['4H', '7S', '9D'], spare: '7S', sum: () => '4 × 9' },
  brackets: { cards: ['9S', '2H', '8C'], sum: () => '(9 − 2) × 8' },
  thousand: { cards: ['4D', '7D', '6S'], sum: () => '47 × 6' },
  tenths: { cards: ['7C', '8H', '2S'], spare: '2S', sum: () => `${showNumber(0.7)} × 8` },
};
const KINDS = Object.keys(PICTURES) as Game['kind'][];

const FIRST_TABLE = 7;

interface Props {
  game: Game;
  /** With `undefined` for the sheet's game, as settings have it. */
  onChange(game: GameId | undefined): void;
}

export function GamePicker({ game, onChange }: Props) {
  const table = game.table ?? FIRST_TABLE;

  function label(kind: Game['kind']) {
    const { cards, spare, sum } = PICTURES[kind];
    return (
      <>
        <span class={css.picture} aria-hidden="true" translate={false}>
          <span>
            {cards.map((card) => (
              <PlayingCard key={card} card={card} small class={card === spare ? css.spare : undefined} />
            ))}
          </span>
          {sum(table)}
        </span>
        {kind === 'table' ? t('game.table') : common(`game.${kind}`)}
      </>
    );
  }

  return (
    <Stack gap={2}>
      <Choices
        class={css.games}
        legend={t('game')}
        options={KINDS}
        value={game.kind}
        label={label}
        onChange={(kind) => onChange(kind === 'classic' ? undefined : kind === 'table' ? `table-${table}` : kind)}
      />
      {game.table && (
        <Choices<GameTable>
          class={css.tables}
          legend={t('table')}
          options={GAME_TABLES}
          value={game.table}
          label={String}
          onChange={(picked) => onChange(`table-${picked}`)}
        />
      )}
      <AboutGame game={game} />
    </Stack>
  );
}

export function AboutGame({ game }: { game: Game }) {
  return <Soft>{t(`game.${game.kind}.about`, { table: game.table ?? 0, ...pierWords(game) })}</Soft>;
}
