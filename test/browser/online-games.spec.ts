import { writeSum } from '../../src/arithmetic/sum.ts';
import { button, expect } from '../support/browser.ts';
import { joinAs, makeTable, playTogether, test, truthFor } from '../support/devices.ts';

test('the host picks a game, a guest sees which, and both play it', async ({ device, server }) => {
  const [ana, ben] = [await device(), await device()];
  await joinAs(ben, await makeTable(ana, `${server.url}/?rounds=1&computers=beginner#`), 'Ben');
  await expect(ben.getByText('The game: One Hundred')).toBeVisible();
  await ana.getByRole('radio', { name: 'Times table' }).check();
  await expect(ben.getByText('The game: 7 times table')).toBeVisible();
  await ana.getByRole('radio', { name: 'Pick two' }).check();
  await expect(ben.getByText('The game: Pick two')).toBeVisible();
  await expect(ben.getByRole('radio', { name: 'Pick two' })).toHaveCount(0);

  await button(ana, 'Start').click();
  for (const page of [ana, ben]) await playTogether([ana, ben], button(page, 'Play again'));
  const { log } = (await truthFor(ben, server.url)).game;
  expect(log.find(({ type }) => type === 'dealt').pairs.map(({ length }) => length)).toEqual([3, 3, 3]);
});

test('two people play One Thousand, each placing three digits', { tag: '@full' }, async ({ device, server }) => {
  const [ana, ben] = [await device(), await device()];
  await joinAs(ben, await makeTable(ana, `${server.url}/?rounds=1&computers=beginner#`), 'Ben');
  await ana.getByRole('radio', { name: 'One Thousand' }).check();
  await expect(ben.getByText('The game: One Thousand')).toBeVisible();
  await button(ana, 'Start').click();
  for (const page of [ana, ben]) await playTogether([ana, ben], button(page, 'Play again'));

  const { log } = (await truthFor(ben, server.url)).game;
  const dealt = log.flatMap(({ pairs = [], cards = [] }) => [...pairs.flat(), ...cards]);
  expect(dealt.filter((card) => !/^[A2-9].$/.test(card))).toEqual([]);
  const products = log.filter(({ type }) => type === 'chose').map(({ reading }) => writeSum(reading));
  expect(products.length).toBeGreaterThan(1);
  for (const product of products) expect(product).toMatch(/^\d\d × \d$/);
});
