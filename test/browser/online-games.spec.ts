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
