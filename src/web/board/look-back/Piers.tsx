import { clsx } from 'clsx/lite';
import { gameOf, isOver } from '../../../rules/games.ts';
import { outcome } from '../../../rules/outcome.ts';
import type { Reading } from '../../../rules/readings.ts';
import { hasScored, type Round, SEATS, type Seat, unscoredPair } from '../../../rules/round.ts';
import type { Player } from '../../../table/players.ts';
import { common, nameOf } from '../../messages/common.ts';
import { pierWords, showTotal } from '../../messages/numbers.ts';
import { sea } from '../../ui/Layout.tsx';
import { cardsAsRead } from '../pieces/PlayingCard.tsx';
import { Pier } from '../pier/Pier.tsx';
import css from './look-back.module.css';
import { t } from './words.ts';

export interface Seated {
  players: Record<Seat, Player>;
  suitless: boolean | undefined;
}

/** What everyone could see at one moment of a round, with the `reading` that the seat to act then took. */
export function Piers({ round, reading, seated }: { round: Round; reading?: Reading; seated: Seated }) {
  const game = gameOf(round);
  return (
    <ul class={clsx(sea, css.piers)}>
      {SEATS.map((seat) => {
        const hand = round.hands[seat];
        const taken = round.turn === seat ? reading : undefined;
        const total = hand.total + (taken?.value ?? 0);
        const note = noteOn(round, seat);
        return (
          <li key={seat}>
            <p class={css.who}>
              <strong translate={false}>{nameOf(seated.players[seat])}</strong> · {common(`seat.${seat}`)} ·{' '}
              {t(`note.${note}`, pierWords(game))} {total > 0 && <strong>· {showTotal(game, total)}</strong>}
            </p>
            <Pier
              game={game}
              seat={seat}
              animal={seated.players[seat].animal}
              pairs={hand.pairs.map((pair) => ({ cards: cardsAsRead(pair), reading: pair.reading ?? taken }))}
              gap={note === 'choosing' && !unscoredPair(hand) && 'told'}
              cheering={note === 'won'}
              suitless={seated.suitless}
            />
          </li>
        );
      })}
    </ul>
  );
}

function noteOn(round: Round, seat: Seat) {
  const { total } = round.hands[seat];
  if (round.turn === seat) return 'choosing';
  if (outcome(round)?.winners.includes(seat)) return 'won';
  if (!hasScored(round.hands[seat])) return 'waiting';
  return isOver(gameOf(round), total) ? 'over' : 'stayed';
}
