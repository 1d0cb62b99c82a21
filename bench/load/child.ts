import { answerTo } from '../../src/arithmetic/sum.ts';
import { pickFrom, type Random } from '../../src/coach/seeds.ts';
import { DEALER_MINIMUM, isOver } from '../../src/rules/round.ts';
import type { Command } from '../../src/table/commands.ts';
import { CHAIRS, type Chair } from '../../src/table/players.ts';
import type { TableState } from '../../src/table/state.ts';
import { stepOf } from '../../src/table/step.ts';

export const NAMES = ['Amara', 'Mateo', 'Zoë'] as const;

/** What a child does next, slips and second thoughts included. Nothing once the game is over. */
export function nextMove(state: TableState, random: Random): { chair: Chair; command: Command } | undefined {
  const step = stepOf(state);
  const oneIn = (count: number) => random(count) === 0;
  if (step.type === 'roll') return { chair: pickFrom(step.waiting, random), command: { type: 'roll' } };
  if (step.type === 'round-over') return { chair: pickFrom(CHAIRS, random), command: { type: 'next-round' } };
  if (!('chair' in step)) return undefined;

  const by = (command: Command) => ({ chair: step.chair, command });
  switch (step.type) {
    case 'choose': {
      const safe = step.choices.filter(({ value }) => !isOver(step.before + value));
      const best = safe.sort((a, b) => b.value - a.value)[0];
      const { left, op, right } = best && !oneIn(5) ? best : pickFrom(step.choices, random);
      return by({ type: 'choose', reading: { left, op, right } });
    }
    case 'answer': {
      const slip = oneIn(6) ? pickFrom([1, 10, step.sum.left], random) : 0;
      const hints = Number(oneIn(10));
      return by({ type: 'answer', typed: `${answerTo(step.sum) + slip}`, help: hints ? 'picture' : 'none', hints });
    }
    case 'over':
      return by({ type: oneIn(2) ? 'keep' : 'reconsider' });
    case 'decide':
      return by({ type: step.total < DEALER_MINIMUM ? 'hit' : 'stay' });
    default:
      return by({ type: 'deal' });
  }
}
