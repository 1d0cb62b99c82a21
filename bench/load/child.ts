import { PRODUCTS } from '../../src/arithmetic/facts.ts';
import { answerTo, type Sum } from '../../src/arithmetic/sum.ts';
import { pickFrom, type Random } from '../../src/coach/random.ts';
import { WARM_UP_LENGTH } from '../../src/learning/next-facts.ts';
import { isOver } from '../../src/rules/games.ts';
import type { Command } from '../../src/table/commands.ts';
import { CHAIRS, type Chair } from '../../src/table/players.ts';
import { roundNumber, type TableState } from '../../src/table/state.ts';
import { stepOf } from '../../src/table/step.ts';

export const NAMES = ['Amara', 'Mateo', 'Zoë'] as const;

type Try = ReturnType<typeof tryAt>;
export type WarmUp = Try & { question: string; sum: Sum };

/** One message from a child that the server must store: a tap, or a try at their own sum, another's or a warm-up. */
export type Move = { chair: Chair } & ({ command: Command } | { warmUp: WarmUp });

/**
 * Gives a function that says what one of a table's three children does next, or nothing once the game is over.
 * Both bystanders work every sum, and those who play second and third do a warm-up in each round.
 */
export function threeChildren(random: Random, sendWarmUps: boolean): (state: TableState) => Move | undefined {
  const owed: Move[] = [];
  let lastQuestion: string | undefined;
  let lastRound: string | undefined;

  function triesUntilRight(sum: Sum): Try[] {
    const made = tryAt(sum, random);
    return Number(made.typed) === answerTo(sum) ? [made] : [made, ...triesUntilRight(sum)];
  }

  function warmUp(chair: Chair, round: string): Move[] {
    return Array.from({ length: WARM_UP_LENGTH }, (_, place) => {
      const sum = pickFrom(PRODUCTS, random);
      return triesUntilRight(sum).map((made) => ({ chair, warmUp: { question: `${round}/${place}`, sum, ...made } }));
    }).flat();
  }

  return (state) => {
    const round = `${state.game}/${roundNumber(state)}`;
    if (sendWarmUps && state.order && round !== lastRound) {
      lastRound = round;
      owed.push(...state.order.slice(1).flatMap((chair) => warmUp(chair, round)));
    }
    const step = stepOf(state);
    if (step.type === 'answer' && step.question !== lastQuestion) {
      const { question, sum } = step;
      lastQuestion = question;
      for (const chair of CHAIRS.filter((other) => other !== step.chair)) {
        for (const made of triesUntilRight(sum))
          owed.push({ chair, command: { type: 'work-along', question, ...made } });
      }
    }
    return owed.shift() ?? awaitedMove(state, random);
  };
}

function tryAt(sum: Sum, random: Random) {
  const slip = random(6) === 0 ? pickFrom([1, 10, sum.left], random) : 0;
  const hints = Number(random(10) === 0);
  return { typed: `${answerTo(sum) + slip}`, help: hints ? ('picture' as const) : ('none' as const), hints };
}

/** What the table is waiting for, slips and second thoughts included. */
export function awaitedMove(state: TableState, random: Random): { chair: Chair; command: Command } | undefined {
  const step = stepOf(state);
  const oneIn = (count: number) => random(count) === 0;
  if (step.type === 'roll') return { chair: pickFrom(step.waiting, random), command: { type: 'roll' } };
  if (step.type === 'round-over') return { chair: pickFrom(CHAIRS, random), command: { type: 'next-round' } };
  if (!('chair' in step)) return undefined;

  const by = (command: Command) => ({ chair: step.chair, command });
  switch (step.type) {
    case 'choose': {
      const safe = step.choices.filter(({ value }) => !isOver(step.game, step.before + value));
      const best = safe.sort((a, b) => b.value - a.value)[0];
      const { value: _, ...reading } = best && !oneIn(5) ? best : pickFrom(step.choices, random);
      return by({ type: 'choose', reading });
    }
    case 'answer':
      return by({ type: 'answer', ...tryAt(step.sum, random) });
    case 'over':
      return by({ type: oneIn(2) ? 'keep' : 'reconsider' });
    case 'decide':
      return by({ type: step.total < step.game.pier.line ? 'hit' : 'stay' });
    default:
      return by({ type: 'deal' });
  }
}
