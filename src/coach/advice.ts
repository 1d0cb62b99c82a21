import { gameOf, isOver } from '../rules/games.ts';
import { seatToAct } from '../rules/play.ts';
import type { HeldPair, Round } from '../rules/round.ts';
import { certainty, compare } from './figures.ts';
import { bestOf, type Option } from './odds.ts';
import type { Position } from './position.ts';
import { exceeds, turnOf } from './turns.ts';

type HitOrStay =
  | 'must-hit'
  | 'sure-win'
  | 'cannot-win'
  | 'close-call'
  | 'long-shot'
  | 'hit'
  | 'hit-or-lose'
  | 'stay'
  | 'stay-and-hope';

export interface Advice {
  say: HitOrStay | 'change' | 'change-to-win' | 'change-close';
  /** Every move still open: Hit, Stay, and each other reading of the pair. */
  options: Option[];
  /** The one that is advised. A close call has none. */
  best: Option | undefined;
}

/**
 * What to tell a seat at Hit or Stay. `moves` are the options in `position`, which has its reading scored.
 * `readings` are those `beforeReading`, if the reading may still be changed. It is certain only where the rules are.
 */
export function adviceFor(position: Position, moves: readonly Option[], readings: readonly Option[] = []): Advice {
  const { round, aim } = position;
  const game = gameOf(round);
  const { total } = round.hands[seatToAct(round)];
  const others = readings.filter((reading) => reading.total !== total);
  const options = [...moves, ...others];
  const move = bestOf(game, moves);

  const other = others.length > 0 ? bestOf(game, others) : undefined;
  if (other && exceeds(other.worth, move.worth)) {
    const lead = compare(position, other, move);
    if (aim === 'win' && certainty(position, other) === 'always') return { say: 'change-to-win', options, best: other };
    if (lead === 'clear' || move.worth === 0) return { say: 'change', options, best: other };
    if (lead === 'slight') return { say: 'change-close', options, best: other };
  }
  const say = hitOrStay(position, moves);
  return { say, options, best: say === 'close-call' ? undefined : move };
}

/** `round` as it would be if the seat to act took back its latest reading. */
export function beforeReading(round: Round): Round {
  const seat = seatToAct(round);
  const { pairs, total } = round.hands[seat];
  const { cards, reading } = pairs.at(-1) as HeldPair;
  const hand = { pairs: [...pairs.slice(0, -1), { cards, reading: null }], total: total - (reading?.value ?? 0) };
  return { ...round, hands: { ...round.hands, [seat]: hand } };
}

function hitOrStay(position: Position, [hit, stay]: readonly Option[]): HitOrStay {
  if (!hit || !stay) return hit?.choice.type === 'hit' ? 'must-hit' : 'stay';
  const { round, aim } = position;
  const seat = seatToAct(round);
  const hitLeads = compare(position, hit, stay) === 'clear';
  if (aim === 'win') {
    if (certainty(position, stay) === 'always') return 'sure-win';
    if (seat === 'dealer' && certainty(position, hit) === 'never') return 'cannot-win';
    if (seat === 'dealer') return hitLeads ? 'hit-or-lose' : 'long-shot';
  }
  if (hitLeads) return 'hit';
  if (compare(position, stay, hit) !== 'clear') return 'close-call';
  const { ahead } = turnOf(round, seat);
  const isBehind = seat === 'player2' && round.hands[seat].total < round.hands.player1.total;
  return aim === 'win' && isBehind && !isOver(gameOf(round), ahead) ? 'stay-and-hope' : 'stay';
}
