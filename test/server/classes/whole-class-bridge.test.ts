import { expect, test } from 'vitest';
import { turnsPlayed } from '../../../src/classroom/totals.ts';
import { obviousMove, planksKept } from '../../../src/classroom/whole-class/hand.ts';
import { pupilStep } from '../../../src/classroom/whole-class/pupil.ts';
import { newToken } from '../../../src/protocol/codes.ts';
import { gatherClass, OK, sharedServer } from '../../support/online.ts';
import { nextInHand } from '../../support/whole-class.ts';

const server = sharedServer();
const CHILDREN = 2;
const seenBy = (client) => client.view?.wholeClass;

async function press({ teacher, pupils }, move) {
  const { step } = seenBy(teacher);
  expect(await teacher.teach({ type: 'whole-class', step, move })).toEqual(OK);
  await Promise.all([teacher, ...pupils].map((client) => client.until(() => seenBy(client)?.step > step)));
}

/** Everyone stays on 9 × 10, and the Dealer on 8 × 10. Resolves to the planks that they kept between them. */
async function playHand(room) {
  await press(room, { type: 'deal', ranks: ['9', '10', '8', '10'] });
  while (seenBy(room.teacher).hand.phase !== 'ended') {
    for (const pupil of room.pupils) {
      for (let move = nextInHand(seenBy(pupil)); move; move = nextInHand(seenBy(pupil)))
        expect(await pupil.send('hand-move', { id: newToken(), ...move })).toEqual(OK);
    }
    const { hand } = seenBy(room.teacher);
    await press(room, hand.phase === 'choosing' ? { type: 'all-sitting' } : obviousMove(hand));
  }
  const kept = room.pupils.map((pupil) => planksKept(seenBy(pupil).hand, pupilStep(seenBy(pupil)).total));
  return kept.reduce((all, { stood, bonus }) => all + stood + bonus, 0);
}

test.each([
  '',
  'play-again',
  'undo stay',
  'play-again undo play-again undo',
  'play-again deal',
  'play-again deal undo',
  'play-again deal undo deal',
  'play-again change-game',
  'play-again change-game change-game deal undo',
])('a whole-class hand reaches the bridge once, when followed by "%s"', async (moves) => {
  const room = await gatherClass(server.url, CHILDREN);
  const { teacher } = room;
  await teacher.teach({ type: 'start-whole-class' });
  const kept = await playHand(room);
  expect(kept).toBeGreaterThan(CHILDREN * 90);

  for (const type of moves.split(' ').filter(Boolean))
    await press(room, type === 'change-game' ? { type, game: 'thousand' } : { type });
  await teacher.teach({ type: 'end-lesson' });
  await teacher.until(() => teacher.view.phase === 'ended');
  expect([teacher.view.totals.planks, turnsPlayed(teacher.view.totals)]).toEqual([kept, CHILDREN]);
});
