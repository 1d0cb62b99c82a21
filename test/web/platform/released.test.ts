// Each sample holds what a release's own page wrote to Web Storage while it was used.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { COLLECTIONS, KEY_PREFIX, KEYS } from '../../../src/web/platform/keys.ts';

/** The keys that each release's source declares. */
const WRITTEN = {
  '0e9ee39':
    'classes facts game help hints lesson make-100 mirrored playback practice preferences ticket-in-use tickets',
  '82bc715': `class-game class-work classes facts game hand-ins help hints homework lesson make-100 mirrored network practice
    preferences real-cards shown ticket-in-use tickets warm-up watchers whole-class`,
};
/** No release has written these. A release moves them to `WRITTEN`, and so needs their samples. */
const UNRELEASED = `last-player player unsaved reloaded last-class tab-rows players progress sources recalls puzzles assignments
  homework-parts homework-attempts unsent unsent-progress class-homework browser-classes class-children class-sources
  class-payloads class-files`;
/** A tab's place in the tutorial and in the playback, which are no longer read. Neither held a child's work. */
const RETIRED = ['lesson', 'playback'];

const words = (text) => text.split(/\s+/);

function samplesOf(release) {
  const areas = JSON.parse(readFileSync(`test/samples/storage-${release}.json`, 'utf8'));
  return Object.entries(areas).flatMap(([area, values]) =>
    Object.entries(values).map(([key, value]) => ({ area, name: key.slice(KEY_PREFIX.length), value })),
  );
}

const opened = vi.hoisted(() => new Map());
// Notes what each owner is given, since most keep their value to themselves.
vi.mock('../../../src/web/platform/storage.ts', async (original) => {
  const storage = await original();
  return {
    ...storage,
    stored(name, shape) {
      const value = storage.stored(name, shape);
      opened.set(name, value.current.peek());
      return value;
    },
  };
});

const sources = readdirSync('src/web', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path: resolve('src/web', path), text: readFileSync(`src/web/${path}`, 'utf8') }));

function storageArea() {
  const kept = new Map();
  return {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
}

/** What the key's owner reads, as a page loads on a device where a release left this value. */
async function open({ area, name, value }) {
  vi.resetModules();
  opened.clear();
  for (const each of ['localStorage', 'sessionStorage']) vi.stubGlobal(each, storageArea());
  globalThis[area].setItem(KEY_PREFIX + name, JSON.stringify(value));
  await import(sources.find(({ text }) => text.includes(`stored('${name}'`)).path);
  return opened.get(name);
}

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
vi.stubGlobal('history', { state: null });
vi.stubGlobal('location', new URL('file:///one-hundred.html'));

/** For a value whose shape has changed, what today's must hold of it. */
const CHANGED = {
  'facts 1': ({ children }) => ({
    children: children.map(({ standings, ...child }) => ({
      ...child,
      knowledge: Object.fromEntries(Object.keys(standings).map((fact) => [fact, expect.anything()])),
    })),
  }),
  // A recall's outcome says whether it was right first time.
  'facts 2': ({ shares, ...rest }) => ({
    ...rest,
    shares: shares.map((share) => ({
      ...share,
      recalls: share.recalls.map(({ rightFirstTime, ...recall }) => recall),
    })),
  }),
  // A device cannot know that a link reached the teacher, so it no longer marks one as handed in.
  'homework 1': (begun) => begun.map(({ handedIn, ...work }) => work),
  'hand-ins 1': ({ children, handIns }) => ({
    children: children.map(({ listed, into, ...player }) => ({ player, mergedInto: into })),
    sources: handIns.map(({ payload }) => ({ payload })),
  }),
  // `made` counted the solutions found at a level that is retired. The answers are kept.
  'make-100 1': ({ made, ...run }) => [run],
  'practice 1': (practice) => [practice],
  'warm-up 1': ({ after, players, inHand }) =>
    players.map((player) => ({ player, after, ...(player === inHand.player && { run: inHand.run }) })),
  'whole-class 1': (hand) => ({ hand }),
};

test('every key was written by a release, or is known to be new', () => {
  const released = new Set(Object.values(WRITTEN).flatMap(words));
  const known = [...released, ...words(UNRELEASED)].filter((name) => !RETIRED.includes(name));
  expect([...Object.keys(KEYS), ...Object.keys(COLLECTIONS)].sort()).toEqual(known.sort());
});

describe.each(Object.keys(WRITTEN))('release %s', (release) => {
  const samples = samplesOf(release);

  test('has a sample of every key that it wrote', () => {
    const kept = (names) => names.filter((name) => !RETIRED.includes(name)).sort();
    expect(kept(samples.map(({ name }) => name))).toEqual(kept(words(WRITTEN[release])));
  });

  test.each(samples)('$name opens whole', async (sample) => {
    const { version, data } = sample.value;
    const asToday = CHANGED[`${sample.name} ${version}`] ?? ((same) => same);
    expect({ data: await open(sample) }).toMatchObject({ data: asToday(data) });
  });
});
