import { seatToAct } from '../rules/play.ts';
import type { Reading } from '../rules/readings.ts';
import { type HeldPair, type Round, TARGET } from '../rules/round.ts';
import { compare } from './figures.ts';
import { bestOf, type RangedOption } from './odds.ts';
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
  options: RangedOption[];
  /** The one that is advised. A close call has none. */
  best: RangedOption | undefined;
}

/**
 * What to tell a seat at Hit or Stay, whose reading is still a draft. `moves` are the options in `round`, which has
 * that reading scored, and `readings` those `beforeReading`. It is certain only where the rules make it so.
 */
export function adviceFor(round: Round, moves: readonly RangedOption[], readings: readonly RangedOption[]): Advice {
  const seat = seatToAct(round);
  const { total, pairs } = round.hands[seat];
  const draft = pairs.at(-1)?.reading as Reading;
  const others = readings.filter(({ choice }) => choice.type === 'score' && choice.reading.value !== draft.value);
  const options = [...moves, ...others];
  const move = bestOf(moves, total);
  const other = others.length > 0 ? bestOf(others, total - draft.value) : undefined;

  if (other && exceeds(other.chance, move.chance)) {
    const lead = compare(other, move);
    const made = total - draft.value + (other.choice.type === 'score' ? other.choice.reading.value : 0);
    if (isSureWin(round, made, other)) return { say: 'change-to-win', options, best: other };
    if (lead === 'clear' || move.chance === 0) return { say: 'change', options, best: other };
    if (lead === 'slight') return { say: 'change-close', options, best: other };
  }
  const say = hitOrStay(round, moves);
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

function hitOrStay(round: Round, [hit, stay]: readonly RangedOption[]): HitOrStay {
  if (!hit || !stay) return 'must-hit';
  const seat = seatToAct(round);
  const { total } = round.hands[seat];
  const hitLeads = compare(hit, stay) === 'clear';

  if (isSureWin(round, total, stay)) return 'sure-win';
  if (seat === 'dealer') return hit.chance === 0 ? 'cannot-win' : hitLeads ? 'hit-or-lose' : 'long-shot';
  if (hitLeads) return 'hit';
  if (compare(stay, hit) !== 'clear') return 'close-call';
  const { ahead } = turnOf(round, seat);
  return seat === 'player2' && total < ahead && ahead <= TARGET ? 'stay-and-hope' : 'stay';
}

/** Before the Dealer's turn a chance of 1 may only mean that the others, playing their best, would not try. */
function isSureWin(round: Round, total: number, { chance }: RangedOption): boolean {
  return chance === 1 && (round.turn === 'dealer' || (total === TARGET && round.rules.ties === 'shared'));
}
