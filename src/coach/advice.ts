import { seatToAct } from '../rules/play.ts';
import { type Round, TARGET } from '../rules/round.ts';
import type { Option } from './odds.ts';
import { CLOSE_CALL } from './review.ts';
import { turnOf } from './turns.ts';

type Advice =
  | 'must-hit'
  | 'sure-win'
  | 'cannot-win'
  | 'close-call'
  | 'long-shot'
  | 'hit'
  | 'hit-or-lose'
  | 'stay'
  | 'stay-and-hope';

/** What to tell a seat at Hit or Stay, from what `weigh` gave. It is certain only where the rules make it so. */
export function adviceFor(round: Round, [hit, stay]: readonly Option[]): Advice {
  if (!hit || !stay) return 'must-hit';
  const seat = seatToAct(round);
  const { total } = round.hands[seat];
  const last = seat === 'dealer';
  const close = Math.abs(hit.chance - stay.chance) < CLOSE_CALL;

  if (stay.chance === 1 && (last || (total === TARGET && round.rules.ties === 'shared'))) return 'sure-win';
  if (last && hit.chance === 0) return 'cannot-win';
  if (last) return close ? 'long-shot' : 'hit-or-lose';
  if (close) return 'close-call';
  if (hit.chance > stay.chance) return 'hit';
  return seat === 'player2' && isBehind(total, turnOf(round, seat).ahead) ? 'stay-and-hope' : 'stay';
}

function isBehind(total: number, ahead: number): boolean {
  return total < ahead && ahead <= TARGET;
}

/** The risk of a hit as a child would say it. Rounding never turns a small risk into none, or a great one into all. */
export function riskInTenths({ over, of }: { over: number; of: number }) {
  const tenths = Math.round((10 * over) / of);
  if (over === 0 || over === of) return { size: over === 0 ? 'none' : 'all', tenths } as const;
  return { size: tenths === 0 ? 'few' : tenths === 10 ? 'most' : 'some', tenths } as const;
}
