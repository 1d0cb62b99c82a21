import { type Game, gameOf, isOver } from '../rules/games.ts';
import type { Reading } from '../rules/readings.ts';
import { hitsLeft, mayStay, type Round, SEATS, type Seat, unscoredPair } from '../rules/round.ts';
import { goalOf, habitualReading } from './habits.ts';
import { type Aim, ascending, type Level, type Position } from './position.ts';

/** All that a seat needs to know of the round so far, besides its own total. */
export interface Turn {
  seat: Seat;
  /** The total to beat, as `standing` gives it: Player 1's for Player 2, and the leader's for the Dealer. */
  ahead: number;
  hitsLeft: number;
}

/** How a turn is likely to end. */
export interface Chances {
  /** That the seat playing it is among the winners. */
  own: number;
  /** That whoever holds the total to beat is. */
  rival: number;
  dealerOver: number;
  /** The planks that the seat stands on, on average. */
  stood: number;
}

/** What each thing that a seat can do leads to. */
export interface Forecast {
  /** Having just scored, with Hit or Stay still to choose unless the total is over. */
  holding(turn: Turn, total: number): Chances;
  hit(turn: Turn, total: number): Chances;
  stay(turn: Turn, total: number): Chances;
}

/** Worths nearer than this are equal but for rounding. */
const ROUNDING = 1e-13;

const LONGEST_EXACT_PIER = 200;

const NO_CHANCE: Chances = { own: 0, rival: 0, dealerOver: 0, stood: 0 };
const DEALER_OVER: Chances = { own: 0, rival: 1, dealerOver: 1, stood: 0 };

export function exceeds(worth: number, other: number): boolean {
  return worth > other + ROUNDING;
}

/** Ranks the totals that readings make: by worth, and among equals the highest that is not over, else the lowest. */
export function meritOf(game: Game, total: number, worth: number): number {
  return worth + (isOver(game, total) ? -total : total) * ROUNDING;
}

/** The chance of winning, or the planks on average as a fraction of the pier. */
export function worthOf({ pier }: Game, aim: Aim, { own, stood }: Chances): number {
  return aim === 'win' ? own : (stood + pier.bonus * own) / pier.end;
}

export function turnOf(round: Round, seat: Seat): Turn {
  const game = gameOf(round);
  const [first = 0, second = 0] = SEATS.map((each) => standing(game, round.hands[each].total));
  const ahead = { player1: standing(game, 0), player2: first, dealer: leadOf(game, first, second) }[seat];
  return { seat, ahead, hitsLeft: hitsLeft(round, seat) };
}

export function afterHit(turn: Turn): Turn {
  return Number.isFinite(turn.hitsLeft) ? { ...turn, hitsLeft: turn.hitsLeft - 1 } : turn;
}

/** A different whole number for each turn, as no deck has 31 hits in it. On the sheet it is below 2 to the 14th. */
export function turnKey({ seat, ahead, hitsLeft }: Turn): number {
  return (ahead * SEATS.length + (seat === 'player1' ? 0 : seat === 'player2' ? 1 : 2)) * 32 + Math.min(hitsLeft, 31);
}

/** A Dealer with hits to spare never stops below the line, so every lower total fares alike, as do all that are over. */
function standing({ pier, hits }: Game, total: number): number {
  return Math.min(Math.max(total, Number.isFinite(hits) ? 0 : pier.line - 1), pier.end + 1);
}

function leadOf(game: Game, a: number, b: number): number {
  return standing(game, Math.max(isOver(game, a) ? 0 : a, isOver(game, b) ? 0 : b));
}

export type Players = ReturnType<typeof playersOf>;

/** How each seat will choose in the rest of a round. The seat to act chooses its best, and each other by its level. */
export function playersOf({ round, aim, levels }: Position) {
  const game = gameOf(round);
  const { rules } = round;
  // A limit on hits multiplies the cases too far to follow a later expert's every thought, so it is taken to be steady.
  const laterLevel = (level: Level) => (level === 'expert' && Number.isFinite(game.hits) ? 'steady' : level);
  const [first, second, third] = SEATS.map((seat) => (seat === round.turn ? 'expert' : laterLevel(levels[seat])));
  // On a very long pier, later seats are weighed only to the nearest hundredth of it.
  const grain = game.pier.end > LONGEST_EXACT_PIER ? game.pier.end / 100 : 1;
  const roughly = (total: number) => (isOver(game, total) ? total : grain * Math.round(total / grain));
  // Looking a seat up by its name is slow, and a search asks millions of times.
  const levelOf = ({ seat }: Turn) => (seat === 'dealer' ? third : seat === 'player2' ? second : first) as Level;
  const worth = (chances: Chances) => worthOf(game, aim, chances);
  const opening = (seat: Seat) => {
    const cards = unscoredPair(round.hands[seat]);
    return cards ? ascending(game, cards) : [];
  };
  const openings = { player2: opening('player2'), dealer: opening('dealer') };

  /** What a seat makes of a deal, given what each total leads to. `readings` are lowest first. */
  function read(turn: Turn, total: number, readings: readonly Reading[], { holding }: Forecast): Chances {
    const level = levelOf(turn);
    if (level !== 'expert') return holding(turn, total + habitualReading(level, game, readings, total).value);
    let best: Chances | undefined;
    let bestMerit = -1;
    for (let index = 0; index < readings.length; index++) {
      const reached = total + (readings[index] as Reading).value;
      const next = holding(turn, reached);
      const merit = meritOf(game, reached, worth(next));
      if (merit > bestMerit) {
        best = next;
        bestMerit = merit;
      }
      if (isOver(game, reached)) break;
    }
    return best as Chances;
  }

  /** Hit or Stay. When they are equal an expert stays, so a sure win needs no look at hitting. */
  function decide(turn: Turn, total: number, { hit, stay }: Forecast): Chances {
    if (isOver(game, total) || turn.hitsLeft === 0) return stay(turn, total);
    const level = levelOf(turn);
    if (level !== 'expert') return (total < goalOf(level, game, aim, turn) ? hit : stay)(turn, total);
    if (!mayStay(game, turn.seat, total)) return hit(turn, total);
    const staying = stay(turn, total);
    if (aim === 'win' && staying.own === 1) return staying;
    const hitting = hit(turn, total);
    return exceeds(worth(hitting), worth(staying)) ? hitting : staying;
  }

  /** The chances when a turn ends on `total`, given a way to find those of the next turn from its first readings. */
  function endTurn(
    { seat, ahead }: Turn,
    total: number,
    start: (turn: Turn, readings: readonly Reading[]) => Chances,
  ): Chances {
    const stood = isOver(game, total) ? 0 : total;
    if (seat === 'dealer') {
      if (isOver(game, total)) return DEALER_OVER;
      const isMatched = total < ahead || (total === ahead && rules.ties === 'shared');
      return { own: Number(total >= ahead), rival: Number(isMatched), dealerOver: 0, stood };
    }

    const own = standing(game, total);
    if (seat === 'player1') {
      const { rival, dealerOver } = start(
        { seat: 'player2', ahead: roughly(own), hitsLeft: game.hits },
        openings.player2,
      );
      return { own: rival, rival: 0, dealerOver, stood };
    }

    if (isOver(game, own) && isOver(game, ahead)) return NO_CHANCE;
    const lead = leadOf(game, own, ahead);
    const next = start({ seat: 'dealer', ahead: roughly(lead), hitsLeft: game.hits }, openings.dealer);
    return { own: chanceOf(own, lead, next), rival: chanceOf(ahead, lead, next), dealerOver: next.dealerOver, stood };
  }

  /** That a player who holds a total wins, given how the Dealer fares against the `lead`. */
  function chanceOf(held: number, lead: number, { rival, dealerOver }: Chances): number {
    if (held === lead) return rival;
    return isOver(game, held) && rules.dealerOver === 'survivors-win' ? 0 : dealerOver;
  }

  return { game, grain, levelOf, worth, read, decide, endTurn };
}
