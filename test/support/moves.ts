import { answerTo } from '../../src/arithmetic/sum.ts';
import { isComputerIn } from '../../src/table/state.ts';
import { stepOf } from '../../src/table/step.ts';

export const answer = (typed) => ({ type: 'answer', typed: String(typed), help: 'none', hints: 0 });

/** What a sensible child would do next, and who: `{ player, command }`, or nothing once the game is over. */
export function sensibleMove(state) {
  const step = stepOf(state);
  const by = (chair, command) => ({ player: state.players[chair].id, command });
  switch (step.type) {
    case 'roll':
      return by(
        step.waiting.find((chair) => !isComputerIn(state, chair)),
        { type: 'roll' },
      );
    case 'deal':
      return by(step.chair, { type: 'deal' });
    case 'choose': {
      const safe = step.choices.filter(({ value }) => step.before + value <= step.game.pier.end);
      const { value: _value, ...reading } = safe.sort((a, b) => b.value - a.value)[0] ?? step.choices[0];
      return by(step.chair, { type: 'choose', reading });
    }
    case 'answer':
      return by(step.chair, answer(answerTo(step.sum)));
    case 'over':
      return by(step.chair, { type: 'keep' });
    case 'decide':
      return by(step.chair, { type: step.total < step.game.pier.line ? 'hit' : 'stay' });
    case 'round-over':
      return by(
        state.players.findIndex((player) => !player.computer),
        { type: 'next-round' },
      );
    default:
      return undefined;
  }
}
