import { openingState } from '../../src/table/apply.ts';
import { stackedChance } from '../../src/table/chance.ts';
import { arrange, decide, openTable } from '../../src/table/decide.ts';
import { withComputers } from '../../src/table/players.ts';
import { seededChance } from '../../src/table/seeded-chance.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { stepOf } from '../../src/table/step.ts';
import { answer } from '../support/moves.ts';
import { cards, sum } from '../support/round.ts';

export const ANA = { id: 'ana', animal: 'fox', name: 'Ana' };
export const BEN = { id: 'ben', animal: 'owl', name: 'Ben' };

/** A dealt table with Ana as Player 1, Ben as Player 2 and a computer dealing, which keeps all that a server would. */
export function dealt(stacked) {
  const chance = stackedChance(
    [
      [6, 5],
      [4, 3],
      [1, 2],
    ],
    cards(stacked),
    seededChance('rest'),
  );
  const players = withComputers([ANA, BEN], 'steady');
  const opened = openTable({ game: 'game', settings: DEFAULT_SETTINGS, players }, chance, 0);

  function keep(decision) {
    if (!decision.ok) throw new Error(decision.reason);
    game.log.push(...decision.events);
    if (decision.attempt) game.attempts.push(decision.attempt);
    game.state = decision.state;
    return game;
  }

  function send(command, chair = stepOf(game.state).chair) {
    const request = {
      id: `r${game.attempts.length}`,
      player: players[chair].id,
      revision: game.state.revision,
      command,
    };
    return keep(decide(game.state, request, chance, 0));
  }

  const game = {
    opening: openingState(opened.events[0]),
    state: opened.state,
    log: opened.events,
    attempts: [],
    choose: (expression) => send({ type: 'choose', reading: sum(expression) }),
    type: (typed, help = {}) => send({ ...answer(typed), ...help }),
    press: (type) => send({ type }),
    standIn: () =>
      keep(arrange(game.state, { type: 'stand-in', chair: stepOf(game.state).chair, span: 'turn' }, chance, 0)),
  };
  send({ type: 'roll' }, 0);
  return send({ type: 'roll' }, 1);
}
