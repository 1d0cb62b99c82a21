import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { constants, setPriority } from 'node:os';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Report } from '../../src/learning/report.ts';
import { REPORT_PATH } from '../../src/protocol/records.ts';
import { round } from '../load/play.ts';
import { dataFolder, type MeasuredServer, startOurs } from '../load/server.ts';
import { until } from '../load/until.ts';
import { type Lessons, startLessons } from './classes.ts';
import { storeYear } from './year.ts';

const WARM_UP_MS = 10_000;
const RESTARTS = 5;

export interface Sizes {
  children: number;
  seconds: number;
  minutes: number;
  lessons: number;
}

async function duringLessons<Result>(
  children: number,
  measure: (lessons: Lessons, server: MeasuredServer) => Promise<Result>,
  data?: string,
): Promise<Result> {
  const server = await startOurs(data);
  const lessons = await startLessons(server, children);
  await sleep(WARM_UP_MS);
  const result = await measure(lessons, server);
  await lessons.stop();
  await server.stop();
  return result;
}

export function crowd({ children, seconds }: Sizes) {
  return duringLessons(children, async ({ measure }) => ({
    [`${children} children`]: await measure(() => sleep(seconds * 1000)),
  }));
}

/**
 * The crowd, with less of the load generator in the server's way. A tenth of the children are timed. The others play
 * from a process of the lowest priority, which gives up its core whenever the server wants it.
 */
export function yielding({ children, seconds }: Sizes) {
  const timed = Math.ceil(children / 10);
  return duringLessons(timed, async ({ measure }, { url }) => {
    const others = fork(new URL('others.ts', import.meta.url), [url, `${children - timed}`]);
    setPriority(others.pid, constants.priority.PRIORITY_LOW);
    await once(others, 'message');
    await sleep(WARM_UP_MS);
    const movesOfOthers = async () => {
      others.send('moves');
      return (await once(others, 'message'))[0];
    };
    const before = await movesOfOthers();
    const { moves, p50Ms, p99Ms, slowestMs, serverBusy, serverStallMs } = await measure(() => sleep(seconds * 1000));
    const movesPerSecond = Math.round((moves + (await movesOfOthers()) - before) / seconds);
    others.disconnect();
    return {
      [`${timed} of ${children} children`]: { movesPerSecond, p50Ms, p99Ms, slowestMs, serverBusy, serverStallMs },
    };
  });
}

/** The time from killing the server until every page is back in its room. */
export function restart({ children, seconds }: Sizes) {
  return duringLessons(children, async ({ channels, measure }, server) => {
    // So that there are games to be read back.
    await sleep(seconds * 1000);
    const killed = performance.now();
    const sinceKilled = () => round((performance.now() - killed) / 1000);
    const isLive = (channel) => channel.state.peek().link === 'live' && channel.state.peek().snapshot;
    const returns = channels.map(async (channel) => {
      await until(channel.state, () => !isLive(channel));
      await until(channel.state, () => isLive(channel));
    });
    await server.restart();
    const listeningSeconds = sinceKilled();
    await Promise.all(returns);
    // A page that came back may have given up on a busy server since.
    while (!channels.every(isLive)) for (const channel of channels) await until(channel.state, () => isLive(channel));
    const allBackSeconds = sinceKilled();
    const { movesPerSecond, p99Ms, peakMB } = await measure(() => sleep(WARM_UP_MS));
    return { restart: { pages: channels.length, listeningSeconds, allBackSeconds, movesPerSecond, p99Ms, peakMB } };
  });
}

export function soak({ children, minutes }: Sizes) {
  return duringLessons(children, async ({ measure }, server) => {
    const rows = {};
    for (let minute = 1; minute <= minutes; minute++) {
      const { cpuMicrosPerMove, movesPerSecond, p99Ms, slowestMs, dropped, peakMB } = await measure(() =>
        sleep(60_000),
      );
      const { rssMB } = await server.usage();
      const memory = { rssMB: Math.round(rssMB), peakMB };
      rows[`minute ${minute}`] = { cpuMicrosPerMove, movesPerSecond, p99Ms, slowestMs, dropped, ...memory };
      console.error(
        `Minute ${minute} of ${minutes}: 99% of moves within ${p99Ms} ms, ${memory.rssMB} MB, ${dropped} links lost`,
      );
    }
    // Only now: collecting between the minutes would spare the server the pauses that the soak is there to find.
    return { ...rows, 'at the end': { heldMB: Math.round((await server.usage('collect')).heapMB) } };
  });
}

/**
 * A year's report: first while a tenth of the children play in other
 * classes; and then by itself, as the first request after each of five restarts.
 */
export async function report({ children, lessons }: Sizes) {
  const data = dataFolder();
  const secret = await storeYear(data, lessons);
  const rows = {};

  async function duringPlay({ measure }: Lessons, { url }: MeasuredServer) {
    let made = {};
    const { p99Ms, slowestMs, peakMB } = await measure(async () => {
      made = await timeReport(url + REPORT_PATH, secret);
    });
    rows['during play'] = { ...made, p99Ms, slowestMs, peakMB };
  }
  await duringLessons(Math.ceil(children / 10), duringPlay, data);

  const server = await startOurs(data);
  for (let run = 1; run <= RESTARTS; run++) {
    await server.restart();
    const before = await server.usage();
    const made = await timeReport(server.url + REPORT_PATH, secret);
    const { cpuMicros, peakMB } = await server.usage();
    const cpuSeconds = round((cpuMicros - before.cpuMicros) / 1e6);
    rows[`restart ${run}`] = { ...made, cpuSeconds, peakMB: Math.round(peakMB) };
  }
  await server.stop();
  return rows;
}

async function timeReport(url: string, secret: string) {
  const asked = performance.now();
  const [response] = await once(get(url, { headers: { authorization: `Bearer ${secret}` } }), 'response');
  if (response.statusCode !== 200) throw new Error(`The report was refused with ${response.statusCode}`);
  const { children } = (await json(response)) as Report;
  return {
    seconds: Math.round((performance.now() - asked) / 10) / 100,
    sums: children.reduce((all, { add, multiply }) => all + add.tried + multiply.tried, 0),
  };
}
