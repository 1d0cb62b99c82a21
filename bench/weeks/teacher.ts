// A teacher in a real browser, whose every tap is counted.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { button, prepare } from '../../test/support/browser.ts';
import { link } from '../../test/support/devices.ts';
import { withoutFilePickers } from '../../test/support/teacher.ts';

const LAPTOP = { width: 1366, height: 650 };
const PROJECTORS = [{ width: 1024, height: 768 }, LAPTOP];

export type Teacher = Awaited<ReturnType<typeof newTeacher>>;

/** With a `folder`, what the teacher sees is kept there as pictures. */
export async function newTeacher(browser, url: string, folder: string | undefined) {
  const context = await browser.newContext({
    baseURL: url,
    viewport: LAPTOP,
    locale: 'en-GB',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const faults = await prepare(context);
  await withoutFilePickers(context);
  const page = await context.newPage();
  /** For each week, by task. */
  const taps: Record<string, Record<string, number>> = {};
  let week = '';
  let task = '';

  function count(): void {
    taps[week][task] = (taps[week][task] ?? 0) + 1;
  }

  /** With a `key`, the script need not wait out a button's guard against double taps. */
  async function tap(target, key?: string): Promise<void> {
    count();
    await (key ? target.press(key) : target.click());
  }

  const picture = (name: string, fullPage = true) =>
    folder && page.screenshot({ path: join(folder, `${week} ${name}.png`.replaceAll(' ', '-')), fullPage });

  return {
    page,
    taps,
    faults,
    tap,
    picture,
    press: (name: string) => tap(button(page, name)),
    follow: (name: string) => tap(link(page, name).first()),
    sees: (text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible({ timeout: 30_000 }),
    /** Typing or pasting into a field counts as one tap. */
    async type(field, text: string) {
      count();
      await field.fill(text);
    },
    turnTo(next: string) {
      task = next;
    },
    /** Opens the game afresh, on another day. */
    async arrive(name: string, at: number) {
      week = name;
      taps[week] = {};
      await page.goto('about:blank');
      await context.clock.setSystemTime(at);
      await page.goto(url);
    },
    /** What the room sees must fit the wall. */
    async project(name: string) {
      for (const size of PROJECTORS) {
        await page.setViewportSize(size);
        await picture(`${name} ${size.width}`);
        const [wide, high] = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return [scrollWidth, scrollHeight];
        });
        if (wide > size.width || high > size.height)
          faults.push(`${week}: ${name} takes ${wide} × ${high} on a projector of ${size.width} × ${size.height}`);
      }
    },
  };
}
