// One Hundred! for the peer and the floor, from the same built modules that our server runs.
import { newId, securePick } from '../../dist/node/server/secrets.js';
import { decide, openTable } from '../../dist/node/table/decide.js';
import { seedableChance } from '../../dist/node/table/seeded-chance.js';
import { DEFAULT_SETTINGS } from '../../dist/node/table/settings.js';

const secureChance = seedableChance(securePick);

export function newGame() {
  const players = [
    { id: newId(), animal: 'fox', name: 'Amara' },
    { id: newId(), animal: 'frog', name: 'Mateo' },
    { id: newId(), animal: 'owl', name: 'Zoë' },
  ];
  return openTable({ game: newId(), settings: DEFAULT_SETTINGS, players }, secureChance, Date.now()).state;
}

export function decideFor(state, chair, { id, revision, command }) {
  return decide(state, { id, player: state.players[chair].id, revision, command }, secureChance, Date.now());
}
