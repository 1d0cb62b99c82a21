import { storedRows } from './rows.ts';

const child = (id, name, animal) => ({ id, name, animal, source: 'abcdef01', tallies: {}, knowledge: {}, stars: [] });

export const PLAYERS = [child('ana', 'Ana', 'fox'), child('ben', 'Ben', 'frog')];

/** Opens a page on a device that knows these children. The first of them played last. */
export async function openAs(page, children, path = '/') {
  await page.addInitScript(
    (data) => {
      localStorage['one-hundred:facts'] ??= JSON.stringify({ version: 2, data });
    },
    { children, current: children[0].id, shares: [] },
  );
  await page.goto(path);
}

/** The first attempts that the device has saved lately, as `ana 7x8 right`. */
export async function savedAnswers(page) {
  const rows = await storedRows(page);
  const ownerOf = (source) => rows.sources.find(({ id }) => id === source).player;
  return (rows.recalls ?? []).map(({ source, fact, outcome }) => `${ownerOf(source)} ${fact} ${outcome}`);
}
