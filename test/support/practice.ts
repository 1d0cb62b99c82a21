import { answerTo } from '../../src/arithmetic/sum.ts';
import { typeAnswer } from './board.ts';
import { button, expect } from './browser.ts';
import { sum } from './round.ts';

/** Fills in the form for a child whom the device does not know yet. */
export async function introduce(page, name) {
  await page.getByLabel('First name').fill(name);
  await button(page, 'That’s me').click();
}

/** A fact's square in the grid, by what a screen reader says of it. */
export const square = (page, said) => page.getByRole('table').getByRole('img', { name: said });

export async function expectToFit(page) {
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

/** Answers a practice's next fact rightly, once `done` are behind it, and waits for the hop. */
export async function answerNext(page, done) {
  const stones = (count) => page.getByRole('img', { name: new RegExp(`^${count} of \\d+ done`) }).waitFor();
  await stones(done);
  const asked = (await page.locator('form label').innerText()).replace(' =', '');
  await typeAnswer(page, asked, answerTo(sum(asked)));
  await stones(done + 1);
}
