import { setTimeout as sleep } from 'node:timers/promises';
import { newToken } from '../../src/protocol/codes.ts';
import type { RoomSnapshot } from '../../src/protocol/news.ts';
import type { TeacherView } from '../../src/protocol/views.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { openChannel } from '../../src/web/client/socket/channel.ts';
import { newId } from '../../src/web/platform/random.ts';
import { builtRelease } from '../../test/support/release.ts';
import { ask, enter, idOf, joinRoom, tableOf } from '../load/pages.ts';
import { percent, play } from '../load/play.ts';
import type { MeasuredServer } from '../load/server.ts';

const CLASS_SIZE = 30;
/** Each of three children moves every three seconds, which is about what `bench:pace` finds on the real page. */
const PACE_MS = 1000;
/** About a game. */
const HEAD_START = 200;
/** Sooner than this process would need a full garbage collection. */
const COLLECT_MS = 30_000;
/** For the moves under way to be answered. */
const DRAIN_MS = 300;

/** Sets children playing, in classes that each have a teacher watching a table and a projector. */
export async function startLessons(server: MeasuredServer, children: number) {
  const classes = [];
  while (classes.length * CLASS_SIZE < children) classes.push(await openClass(server.url));
  const channels = classes.flatMap(({ channels }) => channels);
  let drops = 0;
  for (const channel of channels) {
    let was = 'live';
    channel.state.subscribe(({ link }) => {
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

  // Real pages share no heap. Here a collection holds them all up at once, so it is made with play stopped.
  async function collect() {
    playing.pause();
    await sleep(DRAIN_MS);
    globalThis.gc?.();
    playing.resume();
  }
  await collect();
  const collecting = setInterval(collect, COLLECT_MS);
  return {
    channels,
    moves: playing.moves,
    /** `dropped` counts the times that a page lost its link, which it would mend without a word. */
    async measure(during: () => Promise<unknown>) {
      const before = drops;
      const [began, cpu] = [performance.now(), process.cpuUsage()];
      const cost = await playing.measure(during);
      const { user, system } = process.cpuUsage(cpu);
      const loadBusy = percent(user + system, (performance.now() - began) / 1000);
      return { ...cost, loadBusy, dropped: drops - before };
    },
    async stop() {
      clearInterval(collecting);
      await playing.stop();
      for (const channel of channels) channel.close();
    },
  };
}

export type Lessons = Awaited<ReturnType<typeof startLessons>>;

async function openClass(url: string) {
  const teacher = openChannel({ url, release: builtRelease() });
  const secret = newToken();
  const { code } = await ask(teacher, 'open-class', { secret, settings: DEFAULT_SETTINGS });
  await enter(teacher, { as: 'teacher', secret, table: 1 });
  const { projectorKey: key } = (teacher.state.peek().snapshot as RoomSnapshot).view as TeacherView;
  const projector = await enter(openChannel({ url, release: builtRelease() }), { as: 'projector', code, key });

  const pupils = await Promise.all(Array.from({ length: CLASS_SIZE }, (_, index) => joinRoom(url, code, index)));
  const groups = Array.from({ length: CLASS_SIZE / 3 }, (_, table) => pupils.slice(3 * table, 3 * table + 3));
  await ask(teacher, 'teach', {
    id: newId(),
    order: { type: 'start', tables: groups.map((group) => group.map(idOf)) },
  });
  return { channels: [teacher, projector, ...pupils], tables: await Promise.all(groups.map(tableOf)) };
}
