import type { Deal } from '../rules/cards.ts';
import type { Game } from '../rules/games.ts';
import { gameOf, isOver } from '../rules/games.ts';
import type { Planks } from '../rules/match.ts';
import { countPlanks, matchWinners, planksOf } from '../rules/match.ts';
import { type Outcome, outcome } from '../rules/outcome.ts';
import type { Reading } from '../rules/readings.ts';
import { dealtCards, hasScored, SEATS, type Seat } from '../rules/round.ts';
import { CHAIRS, type Chair, type Player, perChair, type Three } from './players.ts';
import type { Settings } from './settings.ts';
import { roundNumber, roundsOf, type TableState } from './state.ts';
import { type Step, stepOf } from './step.ts';

interface PairView {
  cards: Deal;
  /** Fixed or a draft; `null` before one is chosen. */
  reading: Reading | null;
  /** Whether its value has been worked out, and so may be shown. */
  solved: boolean;
  /** Whether it is the pair being played now. */
  live: boolean;
}

export const HAND_STATUSES = ['waiting', 'playing', 'stayed', 'over', 'did-not-play'] as const;

export interface HandView {
  chair: Chair;
  player: Player;
  /** `null` until the dice have decided. */
  seat: Seat | null;
  pairs: PairView[];
  /** Only what has been worked out; `null` before anything has. */
  total: number | null;
  status: (typeof HAND_STATUSES)[number];
  standIn: boolean;
  /** What each finished round has brought. */
  rounds: Planks[];
  planks: number;
}

/** All that a screen shows of a table. It holds no total that its owner has yet to work out. */
export interface View {
  state: TableState;
  settings: Settings;
  game: Game;
  roundNumber: number;
  step: Step;
  /** In seat order once there is one. */
  hands: HandView[];
  cardsLeft: number;
  outcome: Outcome | undefined;
  /** Those with the most planks, once the game is over. */
  champions: Chair[];
}

export function viewOf(state: TableState): View {
  const step = stepOf(state);
  const game = gameOf(state.settings);
  const kept = planksByChair(state);
  return {
    state,
    settings: state.settings,
    game,
    roundNumber: roundNumber(state),
    step,
    hands: (state.order ?? CHAIRS).map((chair, place) =>
      handView(state, chair, (state.order && SEATS[place]) ?? null, kept[chair]),
    ),
    cardsLeft: game.deck.length - (state.round ? dealtCards(state.round).length : 0),
    outcome: state.round ? outcome(state.round) : undefined,
    champions: step.type === 'game-over' ? (matchWinners(kept.map(countPlanks)) as Chair[]) : [],
  };
}

function planksByChair(state: TableState): Three<Planks[]> {
  const rounds = roundsOf(state).map(({ order, round }) => ({ order, planks: planksOf(round) }));
  return perChair((chair) =>
    rounds.flatMap(({ order, planks }) => planks?.[SEATS[order.indexOf(chair)] as Seat] ?? []),
  );
}

function handView(state: TableState, chair: Chair, seat: Seat | null, rounds: Planks[]): HandView {
  const step = stepOf(state);
  // Spread last: in Node.js 20, adding fields after a leading spread makes a new hidden class for every object.
  const base = {
    chair,
    player: state.players[chair],
    seat,
    standIn: state.standIns[chair] !== null,
    rounds,
    planks: countPlanks(rounds),
  };
  if (!seat || !state.round) return { pairs: [], total: null, status: 'waiting', ...base };

  const hand = state.round.hands[seat];
  const playing = state.round.turn === seat;
  const draft = playing && 'reading' in step ? step : undefined;
  const pairs = hand.pairs.map(({ cards, reading }): PairView => {
    if (reading) return { cards, reading, solved: true, live: false };
    const solved = draft !== undefined && (draft.type !== 'answer' || draft.part === 'total');
    return { cards, reading: draft?.reading ?? null, solved, live: playing };
  });
  const total = draft && 'total' in draft ? draft.total : hasScored(hand) ? hand.total : null;

  if (playing) return { pairs, total, status: 'playing', ...base };
  if (total === null) return { pairs, total, status: state.round.turn ? 'waiting' : 'did-not-play', ...base };
  return { pairs, total, status: isOver(gameOf(state.round), total) ? 'over' : 'stayed', ...base };
}

export function isWinner({ outcome }: View, { seat }: HandView): boolean {
  return outcome?.winners.some((winner) => winner === seat) ?? false;
}

/** Whether to cheer. In a round that takes more than having outlasted a Dealer who went over. */
export function hasTriumphed(view: View, hand: HandView): boolean {
  if (isMatchOver(view)) return view.champions.includes(hand.chair);
  const stood = ({ rounds }: HandView) => rounds.at(-1)?.stood ?? 0;
  return isWinner(view, hand) && view.hands.every((other) => stood(other) <= stood(hand));
}

export function isMatchOver({ step, settings }: View): boolean {
  return step.type === 'game-over' && settings.rounds > 1;
}
