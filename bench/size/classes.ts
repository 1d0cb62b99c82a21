import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { newToken } from '../../src/protocol/codes.ts';
import type { RoomSnapshot } from '../../src/protocol/news.ts';
import type { TeacherView } from '../../src/protocol/views.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { openChannel } from '../../src/web/client/socket/channel.ts';
import { newId } from '../../src/web/platform/random.ts';
import { ask, enter, idOf, joinRoom, tableOf } from '../load/pages.ts';
import { percent, play } from '../load/play.ts';
import type { MeasuredServer } from '../load/server.ts';

export const CLASS_SIZE = 30;
/** Each of three children moves every three seconds, which is about what `bench:pace` finds on the real page. */
const PACE_MS = 1000;
/** About a game. */
const HEAD_START = 200;

/** Sets children playing, in classes that each have a teacher watching a table and a projector. */
export async function startLessons(server: MeasuredServer, children: number) {
  const classes = [];
  while (classes.length * CLASS_SIZE < children) classes.push(await openClass(server.url));
  const channels = classes.flatMap(({ channels }) => channels);
  let drops = 0;
  for (const channel of channels) {
    let was = 'live';
    channel.subscribe(({ link }) => {
      if (was === 'live' && link === 'lost') drops++;
      was = link;
    });
  }
  const playing = play(
    server,
    classes.flatMap(({ tables }) => tables),
    PACE_MS,
    HEAD_START,
  );
  while (playing.isHurrying()) await sleep(PACE_MS);
  return {
    channels,
    /**
     * `dropped` counts the times that a page lost its link, which it would mend without a word. `loadBusy` and
     * `loadStallMs` are this process's own: while it is held up, acknowledgements wait unread.
     */
    async measure(during: () => Promise<unknown>) {
      const before = drops;
      const [began, cpu, stalls] = [performance.now(), process.cpuUsage(), monitorEventLoopDelay()];
      stalls.enable();
      const cost = await playing.measure(during);
      stalls.disable();
      const { user, system } = process.cpuUsage(cpu);
      const loadBusy = percent(user + system, (performance.now() - began) / 1000);
      return { ...cost, loadBusy, loadStallMs: Math.round(stalls.max / 1e6), dropped: drops - before };
    },
    async stop() {
      await playing.stop();
      for (const channel of channels) channel.close();
    },
  };
}

export type Lessons = Awaited<ReturnType<typeof startLessons>>;

async function openClass(url: string) {
  const teacher = openChannel({ url });
  const secret = newToken();
  const { code } = await ask(teacher, 'open-class', { secret, settings: DEFAULT_SETTINGS });
  await enter(teacher, { as: 'teacher', secret, table: 1 });
  const { projectorKey: key } = (teacher.state().snapshot as RoomSnapshot).view as TeacherView;
  const projector = await enter(openChannel({ url }), { as: 'projector', code, key });

  const pupils = await Promise.all(Array.from({ length: CLASS_SIZE }, (_, index) => joinRoom(url, code, index)));
  const groups = Array.from({ length: CLASS_SIZE / 3 }, (_, table) => pupils.slice(3 * table, 3 * table + 3));
  await ask(teacher, 'teach', {
    id: newId(),
    order: { type: 'start', tables: groups.map((group) => group.map(idOf)) },
  });
  return { channels: [teacher, projector, ...pupils], tables: await Promise.all(groups.map(tableOf)) };
}
