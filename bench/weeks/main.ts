// Six weeks of a class of 28, with the clock moved, once with a server and once without. It counts the teacher's taps,
// and fails if a page throws or the projector scrolls. --pictures keeps each week's pages in a folder.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { LESSON_PLANS, slidesOf } from '../../src/classroom/lessons/lessons.ts';
import { dayOf, weekOf } from '../../src/learning/knowledge.ts';
import { button } from '../../test/support/browser.ts';
import { link } from '../../test/support/devices.ts';
import { type Child, newChildren } from './children.ts';
import { type School, withoutServer, withServer } from './schools.ts';
import { newTeacher, type Teacher } from './teacher.ts';

const SCHOOLS = { server: withServer, 'no-server': withoutServer };
const { values } = parseArgs({ options: { only: { type: 'string' }, pictures: { type: 'string' } } });

const [HOUR, DAY] = [3600_000, 864e5];
const mondayOf = (week: number) => (weekOf(dayOf(Date.now())) + 7 * week) * DAY + 9 * HOUR;
/** The week in which one child does their homework in a real page. By then their game has been changed. */
const IN_A_PAGE = { week: 3, child: 'Aisha' };

async function setUp(teacher: Teacher, school: School, children: Child[]) {
  teacher.turnTo('set up');
  await teacher.follow('Teach a class');
  await school.openClass(teacher);
  await teacher.press('No: show me everything');
  await teacher.follow('Class list');
  await teacher.type(teacher.page.getByLabel('Names', { exact: true }), children.map(({ name }) => name).join('\n'));
  await teacher.press('Save list');
  await teacher.sees('28 children');
  await teacher.follow('This week');
  await teacher.picture('this week');
  await school.handOutCards(teacher);
}

/** Takes in last week's homework, reads the report, and takes the moves that are suggested. */
async function review(teacher: Teacher, school: School, week: number) {
  const { page } = teacher;
  teacher.turnTo('open the class');
  await teacher.follow('Teach a class');
  await teacher.tap(page.getByRole('list', { name: 'Your classes' }).getByRole('link').first());
  await teacher.press('No: show me everything');
  if (week === 1) return;

  teacher.turnTo('take homework in');
  await school.collectHomework(teacher);
  await teacher.sees(/Homework: 2\d of 28 are in/);
  await teacher.sees(/ready to move up|easier game|looks ready|would do better|suggest no moves/);
  await teacher.picture('this week');

  teacher.turnTo('move children');
  const move = page.getByRole('button', { name: /^Move / }).first();
  if (await move.isVisible()) {
    await teacher.tap(move);
    await teacher.sees(/have a new game|now plays/);
  }
  teacher.turnTo('read the report');
  await teacher.follow('Report');
  await teacher.sees('Teach again');
  await teacher.picture('report');
}

async function setHomework(teacher: Teacher, school: School, week: number) {
  teacher.turnTo('set homework');
  await teacher.follow(week === 1 ? 'Set homework' : 'Set homework on these');
  await link(teacher.page, 'Homework link').waitFor();
  await teacher.picture('set homework');
  await school.setHomework(teacher);
}

async function teach(teacher: Teacher, school: School, week: number) {
  const plan = LESSON_PLANS[week - 1];
  teacher.turnTo('teach the lesson');
  await teacher.sees(`Next lesson: ${week}.`);
  await teacher.follow(school.lessonButton);
  for (const { part } of slidesOf(plan)) {
    teacher.turnTo(part === 'playing' ? 'teach the lesson' : 'turn slides');
    if (part === 'playing') {
      await school.play(teacher, week);
      continue;
    }
    const forward = teacher.page.locator('footer').getByRole('button').last();
    await button(teacher.page, 'Back').waitFor();
    if (part === 'play') await teacher.project('play');
    if (part === 'bridge') {
      teacher.turnTo('type planks');
      await school.layPlanks(teacher, plan.game.pier.end / (plan.game.pier.tenths ? 10 : 1));
      await teacher.sees(/Our bridge has \d+,/);
      await teacher.project('last slide');
      teacher.turnTo('turn slides');
    }
    const from = teacher.page.url();
    await teacher.tap(forward, 'Enter');
    await teacher.page.waitForURL((url) => url.href !== from);
  }
  teacher.turnTo('save the file');
  await teacher.sees(/Next lesson|All six lessons/);
  await school.putAway(teacher);
}

async function doHomework(browser, school: School, children: Child[], week: number) {
  const at = mondayOf(week) + 2 * DAY + 8 * HOUR;
  await school.setClock(at);
  for (const child of children.filter(({ doesHomework }) => doesHomework(week))) {
    if (week !== IN_A_PAGE.week || child.name !== IN_A_PAGE.child) {
      await school.doHomework(child, week, at);
      continue;
    }
    const page = await browser.newPage({ baseURL: school.url, reducedMotion: 'reduce', serviceWorkers: 'block' });
    await school.doHomeworkInPage(page, child, at);
    await page.close();
  }
}

/** For each ability, how many children last did homework in each game. */
function gamesOf(children: Child[]) {
  const counts = {};
  for (const { ability, game } of children) {
    const kind = game().replace(/-\d+/, '');
    counts[ability] = { ...counts[ability], [kind]: (counts[ability]?.[kind] ?? 0) + 1 };
  }
  const write = (games) =>
    Object.entries(games)
      .map(([game, count]) => `${count} ${game}`)
      .join(', ');
  return Object.fromEntries(Object.entries(counts).map(([ability, games]) => [ability, write(games)]));
}

async function run(browser, name: string) {
  const children = newChildren();
  const school = await SCHOOLS[name](children);
  const folder = values.pictures && join(values.pictures, name);
  if (folder) mkdirSync(folder, { recursive: true });
  const teacher = await newTeacher(browser, school.url, folder);
  const games = {};
  async function arrive(title: string, at: number) {
    await school.setClock(at);
    await teacher.arrive(title, at);
  }

  try {
    await arrive('before', mondayOf(1) - HOUR);
    await setUp(teacher, school, children);
    // The week after the last lesson brings in its homework.
    for (let week = 1; week <= LESSON_PLANS.length + 1; week++) {
      await arrive(`week ${week}`, mondayOf(week));
      await review(teacher, school, week);
      if (week > LESSON_PLANS.length) break;
      await setHomework(teacher, school, week);
      await teach(teacher, school, week);
      await doHomework(browser, school, children, week);
      games[`week ${week}`] = gamesOf(children);
    }
  } catch (error) {
    await teacher.picture('failed');
    throw error;
  } finally {
    await school.setClock(mondayOf(LESSON_PLANS.length + 2));
    await school.stop();
  }

  const withSum = (tasks) => ({ ...tasks, all: Object.values(tasks).reduce((all, count) => all + count) });
  console.log(`\nThe teacher's taps (${name})`);
  console.table(Object.fromEntries(Object.entries(teacher.taps).map(([week, tasks]) => [week, withSum(tasks)])));
  console.log('The games in which homework was done');
  console.table(games);
  for (const fault of teacher.faults) console.error(fault);
  if (teacher.faults.length > 0) process.exitCode = 1;
}

const browser = await chromium.launch(await launchOptions());
try {
  for (const name of Object.keys(SCHOOLS)) if (!values.only || values.only === name) await run(browser, name);
} finally {
  await browser.close();
}
