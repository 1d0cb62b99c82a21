import { isRight } from '../../src/arithmetic/attempt.ts';
import { answerTo } from '../../src/arithmetic/sum.ts';
import { playUntil, typeAnswer } from '../support/board.ts';
import { button, controlClock, expect } from '../support/browser.ts';
import {
  joinAs,
  makeTable,
  nameField,
  people,
  playToASum,
  playTogether,
  reconnecting,
  test,
  truthFor,
} from '../support/devices.ts';
import { sum } from '../support/round.ts';

for (const [way, webSockets] of [
  ['over WebSockets', 'pass'],
  ['with WebSockets blocked', 'refuse'],
]) {
  test(`three browsers play a match through a reload, a dropped network and a killed server, ${way}`, {
    tag: '@full',
  }, async ({ device, network, ownProcess }) => {
    const server = await ownProcess();
    const children = new Map();
    for (const name of ['Ana', 'Ben', 'Cy'])
      children.set(await device(), { name, wifi: await network(server.port, webSockets), slips: [] });
    const pages = [...children.keys()];
    const [ana, ben, cy] = pages;
    const code = await makeTable(ana, children.get(ana).wifi.url);
    await nameField(ana).fill('Ana');
    for (const [page, { name, wifi }] of [...children].slice(1)) await joinAs(page, code, name, wifi.url);
    await expect(people(cy)).toHaveText([/Ana/, /Ben/, /Cy/]);
    await button(ana, 'Start').click();

    // The dice decide who meets which fault.
    const spared = new Set(pages);
    async function nextToSuffer() {
      const { page, asked } = await playToASum(
        [...spared],
        pages.filter((other) => !spared.has(other)),
      );
      spared.delete(page);
      const child = children.get(page);
      const slip = (wrong) => {
        child.slips.push(wrong);
        return typeAnswer(page, asked, String(wrong));
      };
      return {
        ...child,
        page,
        asked,
        slip,
        field: page.getByLabel(`${asked} =`),
        reply: page.locator('form > p'),
      };
    }

    const reloader = await nextToSuffer();
    await reloader.slip(999);
    await expect(reloader.reply).toContainText(/Not 99\d/);
    await reloader.page.reload();
    await expect(reloader.field).toBeVisible();

    const dropped = await nextToSuffer();
    const droppedHand = reloader.page.locator('[data-hand]', { hasText: dropped.name });
    dropped.wifi.cut();
    await expect(reconnecting(dropped.page)).toBeVisible();
    await expect(droppedHand).toContainText('Away');
    await typeAnswer(dropped.page, dropped.asked, String(answerTo(sum(dropped.asked))));
    dropped.wifi.mend();
    await expect(dropped.field).toBeHidden();
    await expect(droppedHand).not.toContainText('Away');
    await expect(reconnecting(dropped.page)).toBeHidden();

    const last = await nextToSuffer();
    await server.kill();
    for (const page of pages) await expect(reconnecting(page)).toBeVisible();
    await last.slip(998);
    await server.restart();
    await expect(last.reply).toContainText(/Not 99\d/);
    await expect(last.field).toBeVisible();

    await playTogether(pages, button(ana, 'Play again'));
    const verdict = await ana.locator('[data-question] h2').textContent();
    for (const [page, { wifi, slips }] of children) {
      await expect(page.locator('[data-question] h2')).toHaveText(verdict);
      const { view, game } = await truthFor(page, server.url);
      const solved = game.log.filter(({ type, by }) => type === 'solved' && by === view.me.id);
      expect(game.log.filter(({ type }) => type === 'dealt')).toHaveLength(3);
      expect(game.attempts.filter(isRight).map((attempt) => attempt.sum)).toEqual(solved.map((event) => event.sum));
      expect(game.attempts.filter((attempt) => !isRight(attempt)).map(({ answer }) => answer)).toEqual(slips);
      expect(wifi.carried.webSocket > 0).toBe(webSockets === 'pass');
    }

    await button(ben, 'Play again').click();
    await expect(button(cy, 'Roll')).toBeVisible();
    await expect(cy.locator('[data-hand]')).toHaveText([/Ana/, /Ben/, /Cy/]);
  });
}

test('someone who plays alone downloads none of the network code', async ({ page }) => {
  const [scripts, sockets] = [[], []];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  page.on('websocket', (socket) => sockets.push(socket.url()));
  async function networkCode() {
    // Fetched again from here, since the browser drops a body that is still being read when the page is left.
    const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    return [...texts, ...sockets].filter((text) => /socket\.io|open-table/.test(text));
  }

  await controlClock(page);
  await page.goto('/');
  await button(page, 'Play alone').click();
  await playUntil(page, button(page, 'Next round'));
  expect(await networkCode()).toEqual([]);

  // The same search does find it once it has come.
  await makeTable(page);
  expect(await networkCode()).not.toEqual([]);
});
