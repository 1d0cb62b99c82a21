import { expect, test } from 'vitest';
import { COURSE_PATH } from '../../src/protocol/records.ts';
import { gameOf } from '../../src/rules/games.ts';
import { countPlanks } from '../../src/rules/match.ts';
import { viewOf } from '../../src/table/view.ts';
import { asTeacher, connect, playOn } from '../support/client.ts';
import { gatherClass, idOf, ONE_ROUND, sharedServer } from '../support/online.ts';

const server = sharedServer();
const courseOf = async (teacher) => (await asTeacher(server.url, COURSE_PATH, teacher.token)).json();

/** What a pupil's own screen says that they kept, with their pier counted as 100 planks long. */
function keptBy(pupil) {
  const chair = pupil.state.players.findIndex(({ id }) => id === idOf(pupil));
  const planks = countPlanks(viewOf(pupil.state).hands.find((hand) => hand.chair === chair).rounds);
  return Math.round((100 * planks) / gameOf(pupil.state.settings).pier.end);
}

test('the bridge has the children’s planks of every lesson and game, and those from paper, but no computer’s', async () => {
  const games = ['classic', 'classic', 'thousand', 'table-7', 'brackets', 'tenths'];
  const { teacher, pupils } = await gatherClass(server.url, games.length, ONE_ROUND);
  await teacher.change({ type: 'games', children: pupils.map((pupil, at) => ({ id: idOf(pupil), game: games[at] })) });

  let kept = 0;
  for (const _lesson of [1, 2]) {
    const before = pupils.map(({ state }) => state?.game);
    await teacher.teach({ type: 'start' });
    await Promise.all(pupils.map((pupil, at) => pupil.until(() => pupil.state && pupil.state.game !== before[at])));
    await Promise.all(pupils.map((pupil) => playOn(pupil)));
    kept += pupils.map(keptBy).reduce((all, planks) => all + planks);
    await teacher.teach({ type: 'end-lesson' });
    await teacher.teach({ type: 'new-lesson' });
  }
  // The second note of a lesson on one day corrects the first.
  for (const planks of [4000, 400]) await teacher.change({ type: 'taught', lesson: 1, day: 20_000, planks });
  expect(await courseOf(teacher)).toEqual({ course: [{ lesson: 1, day: 20_000, planks: 400 }], planks: kept + 400 });

  const projector = connect(server.url);
  await projector.enter({ as: 'projector', code: teacher.code, key: teacher.view.projectorKey });
  await projector.until(() => projector.view);
  expect([projector.view.totals.planks, projector.view.paperPlanks]).toEqual([kept, 400]);
});
