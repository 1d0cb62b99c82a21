import type { Pair } from '../rules/cards.ts';
import { matchWinners } from '../rules/match.ts';
import { type Outcome, outcome } from '../rules/outcome.ts';
import type { Reading } from '../rules/readings.ts';
import { dealtCards, isOver, SEATS, type Seat } from '../rules/round.ts';
import { CHAIRS, type Chair, type Player, perChair, type Three } from './players.ts';
import type { Settings } from './settings.ts';
import { chairIn, roundNumber, type TableState } from './state.ts';
import { type Step, stepOf } from './step.ts';

interface PairView {
  cards: Pair;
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
  stars: number;
}

/** All that a screen shows of a table. It holds no total that its owner has yet to work out. */
export interface View {
  state: TableState;
  settings: Settings;
  roundNumber: number;
  step: Step;
  /** In seat order once there is one. */
  hands: HandView[];
  cardsLeft: number;
  outcome: Outcome | undefined;
  /** Those with the most stars, once the game is over. */
  champions: Chair[];
}

export function viewOf(state: TableState): View {
  const step = stepOf(state);
  const stars = starsOf(state);
  return {
    state,
    settings: state.settings,
    roundNumber: roundNumber(state),
    step,
    hands: (state.order ?? CHAIRS).map((chair, place) =>
      handView(state, chair, (state.order && SEATS[place]) ?? null, stars[chair]),
    ),
    cardsLeft: 52 - (state.round ? dealtCards(state.round).length : 0),
    outcome: state.round ? outcome(state.round) : undefined,
    champions: step.type === 'game-over' ? (matchWinners(stars) as Chair[]) : [],
  };
}

function starsOf({ earlier, order, round }: TableState): Three<number> {
  const rounds = order && round ? [...earlier, { order, round }] : earlier;
  const winners = rounds.flatMap(
    (played) => outcome(played.round)?.winners.map((seat) => chairIn(played.order, seat)) ?? [],
  );
  return perChair((chair) => winners.filter((winner) => winner === chair).length);
}

function handView(state: TableState, chair: Chair, seat: Seat | null, stars: number): HandView {
  const step = stepOf(state);
  // Spread last: in Node.js 20, adding fields after a leading spread makes a new hidden class for every object.
  const base = { chair, player: state.players[chair], seat, standIn: state.standIns[chair] !== null, stars };
  if (!seat || !state.round) return { pairs: [], total: null, status: 'waiting', ...base };

  const hand = state.round.hands[seat];
  const playing = state.round.turn === seat;
  const draft = playing && 'reading' in step ? step : undefined;
  const pairs = hand.pairs.map(({ cards, reading }): PairView => {
    if (reading) return { cards, reading, solved: true, live: false };
    const solved = draft !== undefined && (draft.type !== 'answer' || draft.part === 'total');
    return { cards, reading: draft?.reading ?? null, solved, live: playing };
  });
  const total = draft && 'total' in draft ? draft.total : hand.total || null;

  if (playing) return { pairs, total, status: 'playing', ...base };
  if (total === null) return { pairs, total, status: state.round.turn ? 'waiting' : 'did-not-play', ...base };
  return { pairs, total, status: isOver(total) ? 'over' : 'stayed', ...base };
}
