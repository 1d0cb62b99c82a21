import type { Pair } from '../../../rules/cards.ts';
import { outcome } from '../../../rules/outcome.ts';
import { isOver, type Round, SEATS, type Seat, unscoredPair } from '../../../rules/round.ts';
import type { Player } from '../../../table/players.ts';
import { common, nameOf } from '../../messages/common.ts';
import { Animal } from '../pieces/Animal.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { unbroken } from '../sums/Maths.tsx';
import { readingsOf } from './story.ts';
import { t } from './words.ts';

export interface Seated {
  players: Record<Seat, Player>;
  suitless: boolean | undefined;
}

/** What everyone could see at one moment of a round. */
export function Position({ round, seated }: { round: Round; seated: Seated }) {
  return (
    <ul class="look-back-table">
      {SEATS.map((seat) => {
        const hand = round.hands[seat];
        const waiting = unscoredPair(hand);
        const note = noteOn(round, seat);
        return (
          <li key={seat} class={note} style={{ '--seat': `var(--${seat})` }}>
            <Animal animal={seated.players[seat].animal} />
            <p class="look-back-who">
              <strong>{nameOf(seated.players[seat])}</strong> <span>{common(`seat.${seat}`)}</span>
            </p>
            <p class={hand.pairs.length > 3 ? 'look-back-sum long' : 'look-back-sum'}>{unbroken(readingsOf(hand))}</p>
            {waiting && <Cards pair={waiting} seated={seated} />}
            <p class="look-back-total">
              {hand.total > 0 && <strong>{hand.total}</strong>} <span>{t(`note.${note}`)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function Cards({ pair, seated }: { pair: Pair; seated: Seated }) {
  return (
    <span class="look-back-cards">
      {pair.map((card) => (
        <PlayingCard key={card} card={card} suitless={seated.suitless} />
      ))}
    </span>
  );
}

function noteOn(round: Round, seat: Seat) {
  const { total } = round.hands[seat];
  if (round.turn === seat) return 'choosing';
  if (outcome(round)?.winners.includes(seat)) return 'won';
  if (total === 0) return 'waiting';
  return isOver(total) ? 'over' : 'stayed';
}
