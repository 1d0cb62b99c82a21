import { DEALER_MINIMUM, isOver, type Round, SEATS, type Seat, TARGET } from '../rules/round.ts';

/** All that a seat needs to know of the turns before its own. */
export interface Turn {
  seat: Seat;
  /** The total to beat, as `standing` gives it: Player 1's for Player 2, and the leader's for the Dealer. */
  ahead: number;
}

/** How a turn is likely to end. */
export interface Chances {
  /** That the seat playing it is among the winners. */
  own: number;
  /** That whoever holds the total to beat is. */
  rival: number;
  dealerOver: number;
}

export const OVER = TARGET + 1;
const LOW = DEALER_MINIMUM - 1;
/** Chances nearer than this are equal but for rounding. */
const ROUNDING = 1e-13;

const NO_CHANCE: Chances = { own: 0, rival: 0, dealerOver: 0 };
const DEALER_OVER: Chances = { own: 0, rival: 1, dealerOver: 1 };
const DEALER_BEHIND: Chances = { own: 0, rival: 1, dealerOver: 0 };
const DEALER_SHARES: Chances = { own: 1, rival: 1, dealerOver: 0 };
const DEALER_WINS: Chances = { own: 1, rival: 0, dealerOver: 0 };

export function exceeds(chance: number, other: number): boolean {
  return chance > other + ROUNDING;
}

/** Ranks the totals that readings make: by chance, and among equals the highest that is not over, else the lowest. */
export function meritOf(total: number, chance: number): number {
  return chance + (isOver(total) ? -total : total) * ROUNDING;
}

/** What chances are worth to a seat that cares `goodwill` times as much for its rival's win as for its own. */
export function worthOf({ own, rival }: Chances, goodwill: number): number {
  return own + goodwill * rival;
}

/** The better of the two. When they are equal a seat stays, so a sure win needs no look at hitting. */
export function stayOrHit(staying: Chances | undefined, hit: () => Chances, goodwill = 0): Chances {
  if (staying?.own === 1) return staying;
  const hitting = hit();
  return staying && !exceeds(worthOf(hitting, goodwill), worthOf(staying, goodwill)) ? staying : hitting;
}

export function turnOf({ hands }: Round, seat: Seat): Turn {
  if (seat === 'player1') return { seat, ahead: LOW };
  const first = standing(hands.player1.total);
  return { seat, ahead: seat === 'player2' ? first : leadOf(first, standing(hands.player2.total)) };
}

export const TURN_COUNT = (OVER - LOW + 1) * SEATS.length;

/** A different number for each turn, below `TURN_COUNT`. */
export function turnIndex({ seat, ahead }: Turn): number {
  return (ahead - LOW) * SEATS.length + (seat === 'player1' ? 0 : seat === 'player2' ? 1 : 2);
}

/** The chances when a turn ends on `total`, given a way to find those of the next turn from its start. */
export function endTurn(turn: Turn, total: number, rules: Round['rules'], next: (turn: Turn) => Chances): Chances {
  const { seat, ahead } = turn;
  if (seat === 'dealer') {
    if (isOver(total)) return DEALER_OVER;
    if (total === ahead && rules.ties === 'shared') return DEALER_SHARES;
    return total < ahead ? DEALER_BEHIND : DEALER_WINS;
  }
  const own = standing(total);
  if (seat === 'player1') {
    const { rival, dealerOver } = next({ seat: 'player2', ahead: own });
    return { own: rival, rival: 0, dealerOver };
  }
  if (isOver(own) && isOver(ahead)) return NO_CHANCE;

  const lead = leadOf(own, ahead);
  const { rival, dealerOver } = next({ seat: 'dealer', ahead: lead });
  const chanceOf = (held: number) => {
    if (held === lead) return rival;
    return isOver(held) && rules.dealerOver === 'survivors-win' ? 0 : dealerOver;
  };
  return { own: chanceOf(own), rival: chanceOf(ahead), dealerOver };
}

/** The Dealer never stops below 80, so every lower total fares alike, as does every total over 100. */
function standing(total: number): number {
  return Math.min(Math.max(total, LOW), OVER);
}

function leadOf(a: number, b: number): number {
  return Math.max(isOver(a) ? LOW : a, isOver(b) ? LOW : b);
}
