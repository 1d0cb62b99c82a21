import { habitualReading } from '../../coach/habits.ts';
import { ascending } from '../../coach/position.ts';
import type { Deal } from '../../rules/cards.ts';
import { type Game, type GameId, gameOf } from '../../rules/games.ts';
import type { Reading } from '../../rules/readings.ts';

/** A chosen deal, and what the class is asked about it. Its words are in the `lesson-plans` catalogue, under its id. */
export interface Problem {
  id: `${LessonName}.${'a' | 'b' | 'c' | 'closing'}`;
  /** The total before these cards. */
  from: number;
  cards: Deal;
  /** Every number that the cards make, the closest that they come, or the risk of a hit after that. */
  asks: 'every' | 'closest' | 'risk';
}

type LessonName = 'pairs' | 'stop' | 'gap' | 'brackets' | 'estimate' | 'tenths';

export interface LessonPlan {
  number: number;
  name: LessonName;
  game: Game;
  commonCore: readonly string[];
  /** They bring out the idea, before the class plays. */
  problems: readonly Problem[];
  closing: Problem;
}

/** How a lesson's half hour is spent. */
export const LESSON_MINUTES = { aim: 2, problems: 10, play: 14, closing: 4 } as const;

type Row = [from: number, cards: Deal, asks?: Problem['asks']];

const PLANS: [LessonName, GameId, commonCore: string[], a: Row, b: Row, c: Row, closing: Row][] = [
  [
    'pairs',
    'classic',
    ['3.OA.C.7', '5.OA.A.2'],
    [0, ['KS', '4H'], 'every'],
    [0, ['AD', '9C'], 'every'],
    [56, ['KH', '5S']],
    [72, ['QD', '3C']],
  ],
  [
    'stop',
    'classic',
    ['7.SP.C.5', 'MP3'],
    [0, ['7S', '8H'], 'risk'],
    [0, ['8D', '10C'], 'risk'],
    [0, ['9H', '10S'], 'risk'],
    [56, ['6D', '7C'], 'risk'],
  ],
  [
    'gap',
    'pick-two',
    ['4.NBT.B.4', '5.OA.A.2'],
    [63, ['4H', '7S', '9D']],
    [48, ['6C', '8H', '9S']],
    [81, ['KD', '3S', '6H']],
    [58, ['6S', '7D', '8C']],
  ],
  [
    'brackets',
    'brackets',
    ['5.OA.A.1', '5.OA.A.2'],
    [0, ['9S', '2H', '8C']],
    [87, ['9D', '2C', '8H']],
    [76, ['9H', '3S', '4D']],
    [65, ['10C', '3D', '5S']],
  ],
  [
    'estimate',
    'thousand',
    ['4.NBT.B.5', '5.NBT.B.5'],
    [0, ['4D', '7H', '6S']],
    [448, ['5C', '8D', '7S']],
    [790, ['7C', '3H', '2S']],
    [700, ['4S', '9H', '6C']],
  ],
  [
    'tenths',
    'tenths',
    ['5.NBT.A.1', '5.NBT.B.7'],
    [0, ['7H', '8S', '4D'], 'every'],
    [56, ['KC', '5D', '8H']],
    [87, ['2H', '6S', '7D']],
    [64, ['4C', '9S', '6D']],
  ],
];

/** One a week, in this order. */
export const LESSON_PLANS: readonly LessonPlan[] = PLANS.map(([name, game, commonCore, a, b, c, closing], index) => {
  const problem = (part: 'a' | 'b' | 'c' | 'closing', [from, cards, asks = 'closest']: Row): Problem => ({
    id: `${name}.${part}`,
    from,
    cards,
    asks,
  });
  return {
    number: index + 1,
    name,
    game: gameOf({ game }),
    commonCore,
    problems: [problem('a', a), problem('b', b), problem('c', c)],
    closing: problem('closing', closing),
  };
});

/** The reading that comes closest to the end of the pier without going over. */
export function closestIn(game: Game, { from, cards }: Problem): Reading {
  return habitualReading('steady', game, ascending(game, cards), from);
}

export type Slide =
  | { part: 'aim' | 'play' | 'bridge' }
  | { part: 'problems' | 'closing'; problem: Problem; isAnswered: boolean }
  | { part: 'playing' };

export function slidesOf({ problems, closing }: LessonPlan): Slide[] {
  const askAndAnswer = (part: 'problems' | 'closing', problem: Problem) =>
    [false, true].map((isAnswered) => ({ part, problem, isAnswered }));
  return [
    { part: 'aim' },
    ...problems.flatMap((problem) => askAndAnswer('problems', problem)),
    { part: 'play' },
    { part: 'playing' },
    ...askAndAnswer('closing', closing),
    { part: 'bridge' },
  ];
}

export function lessonNumbered(number: number | undefined): LessonPlan | undefined {
  return LESSON_PLANS.find((plan) => plan.number === number);
}
