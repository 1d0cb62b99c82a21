// What differs between a class with a server and one without: how it plays, and how its homework goes and comes back.

import { expect } from '@playwright/test';
import { handInLink } from '../../src/classroom/homework/hand-in.ts';
import { findHomework, homeworkFor, homeworkWith } from '../../src/classroom/homework/homework.ts';
import { MAX_WORK_SENT } from '../../src/protocol/limits.ts';
import { stepOf } from '../../src/table/step.ts';
import { playUntil } from '../../test/support/board.ts';
import { button, controlClock } from '../../test/support/browser.ts';
import { closeClients, comeBack, connect, nextCommand, playOn, signIn } from '../../test/support/client.ts';
import { link } from '../../test/support/devices.ts';
import { work } from '../../test/support/homework.ts';
import { startServer } from '../../test/support/server.ts';
import { startStaticHost } from '../../test/support/static-host.ts';
import type { Child } from './children.ts';
import type { Teacher } from './teacher.ts';

export type School = Awaited<ReturnType<typeof withServer | typeof withoutServer>>;

/** The puzzle is left, so this child's homework is partly done. */
async function doRoundsAndFacts(page) {
  await playUntil(page, button(page, 'Go to the facts'), { keen: true });
  await button(page, 'Go to the facts').click();
  await playUntil(page, button(page, 'Go to the puzzle'), { keen: true });
}

export async function withServer(children: Child[]) {
  const server = await startServer();
  let ahead = 0;
  let cards = [];
  let code = '';
  const signedIn = new Map();

  async function comeIn(child: Child) {
    const before = signedIn.get(child);
    const { card } = cards.find(({ player }) => player.name === child.name);
    signedIn.set(child, await (before ? comeBack(server.url, before) : signIn(server.url, code, { card })));
    return signedIn.get(child);
  }

  return {
    url: server.url,
    lessonButton: 'With devices',
    stop: server.stop,
    async setClock(at: number) {
      closeClients();
      const by = at - Date.now() - ahead;
      ahead += by;
      await server.later(by);
    },
    async openClass(teacher: Teacher) {
      await teacher.press('Open class');
      await teacher.follow('Teacher’s view');
    },
    /** The script reads the login cards that the teacher would print. */
    async handOutCards({ page }: Teacher) {
      await page.goto(page.url().replace(/[a-z]+$/, 'key'));
      const secret = (await page.getByRole('textbox', { name: 'Your teacher’s link' }).inputValue()).split('/').at(-1);
      const reader = connect(server.url);
      await reader.enter({ as: 'teacher', secret });
      ({ code, pupils: cards } = reader.view);
      reader.close();
    },
    async setHomework(teacher: Teacher) {
      await teacher.press('Set for the class');
      await teacher.sees('Homework: 0 of 28 are in');
    },
    async doHomework(child: Child, week: number, at: number) {
      const pupil = await comeIn(child);
      const { homework, settings } = pupil.view.pupil;
      const { attempts, done } = child.doHomework(homeworkWith(homework[0], { ...settings, facts: [] }), week, at);
      const sentAt = attempts.at(-1).at;
      while (attempts.length > 0) {
        const some = attempts.splice(0, MAX_WORK_SENT);
        const progress = attempts.length === 0 ? { homework: homework[0].id, done } : undefined;
        const reply = await pupil.send('work', { code, token: pupil.token, attempts: some, sentAt, progress });
        if (!reply.ok) throw new Error(reply.reason);
      }
    },
    async doHomeworkInPage(page, child: Child, at: number) {
      await page.clock.setSystemTime(at);
      await page.goto(`/#/card/${code}/${cards.find(({ player }) => player.name === child.name).card}`);
      signedIn.delete(child);
      await link(page, 'Do my homework').click();
      await doRoundsAndFacts(page);
    },
    async collectHomework() {},
    async play(teacher: Teacher, week: number) {
      await link(teacher.page, 'Invite link').waitFor();
      const pupils = await Promise.all(children.map(comeIn));
      await teacher.sees('28 children are here');
      await teacher.project('lobby');
      await teacher.press('Start');
      await Promise.all(
        pupils.map((pupil, place) =>
          playOn(pupil, undefined, () => {
            const command = nextCommand(pupil);
            if (command?.type !== 'answer') return command;
            const { sum, question } = stepOf(pupil.state);
            return { ...command, ...children[place].tryAt(sum, question, week) };
          }),
        ),
      );
      await teacher.sees('Finished');
      await teacher.project('tables');
      await teacher.press('End session');
      await teacher.tap(button(teacher.page.getByRole('dialog'), 'End session'));
      await teacher.sees('Well played, everyone!');
      await teacher.project('end');
      await teacher.follow('Closing problem');
    },
    async layPlanks() {},
    async putAway() {},
  };
}

/** About what three children keep in three rounds, on a pier of 100. */
const GROUPS_PLANKS = 560;

export async function withoutServer(children: Child[]) {
  const host = await startStaticHost();
  let address = '';
  let inbox: string[] = [];

  return {
    url: host.url,
    lessonButton: 'Whole class',
    stop: host.stop,
    async setClock() {},
    openClass: (teacher: Teacher) => teacher.press('New class on this computer'),
    async handOutCards() {},
    async setHomework(teacher: Teacher) {
      await teacher.press('Copy link');
      address = await link(teacher.page, 'Homework link').getAttribute('href');
      await teacher.tap(teacher.page.getByRole('link', { name: /^Go to / }));
    },
    async doHomework(child: Child, week: number, at: number) {
      const homework = homeworkFor(findHomework(address).homework, child.name);
      inbox.push(handInLink(host.url, work(child.name, '', { homework, ...child.doHomework(homework, week, at) })));
    },
    async doHomeworkInPage(page, child: Child, at: number) {
      await controlClock(page);
      await page.clock.setSystemTime(at);
      await page.goto(address);
      await page.getByRole('textbox', { name: 'First name', exact: true }).fill(child.name);
      await button(page, 'Start').click();
      await doRoundsAndFacts(page);
      await page.goto(page.url().replace(/[a-z]+$/, 'hand-in'));
      inbox.push(await link(page, 'Hand-in link').getAttribute('href'));
    },
    async collectHomework(teacher: Teacher) {
      await teacher.press('Add hand-ins');
      await teacher.type(teacher.page.getByRole('textbox', { name: /^Paste hand-in links/ }), inbox.join('\n'));
      await teacher.press('Add hand-ins');
      await teacher.sees(`${inbox.length} hand-ins added.`);
      inbox = [];
    },
    async play(teacher: Teacher) {
      await button(teacher.page, 'Deal').click();
      await teacher.project('hand');
      await teacher.press('Closing problem');
    },
    async layPlanks(teacher: Teacher, pier: number) {
      const field = teacher.page.getByRole('spinbutton');
      for (let group = 0; group < Math.floor(children.length / 3); group++) {
        await teacher.type(field, `${(GROUPS_PLANKS * pier) / 100}`);
        await field.press('Enter');
        await expect(field).toHaveValue('');
      }
    },
    async putAway(teacher: Teacher) {
      await teacher.press('Save to a file');
      await teacher.sees('Saved as');
    },
  };
}
