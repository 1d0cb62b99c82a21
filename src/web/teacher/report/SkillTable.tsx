import { clsx } from 'clsx/lite';
import { DIVISIONS, PRODUCTS } from '../../../arithmetic/facts.ts';
import {
  compare,
  RECALL_SECONDS,
  REPORTED_SKILLS,
  type ReportedSkill,
  type Sample,
} from '../../../learning/evidence.ts';
import { SKILL_STANDINGS, standingIn } from '../../../learning/growth.ts';
import { factsThatAre, STATUSES, type Status } from '../../../learning/knowledge.ts';
import { skillOf } from '../../../learning/progress.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { Panel } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './report.module.css';
import { FEWEST_FOR_A_PERCENTAGE, skillName, together, writeScore } from './scores.ts';
import { writeDay } from './WeekGraph.tsx';
import { t } from './words.ts';

/** Two sums from each of ten children are twenty, and say little of any of them. */
const FEWEST_EACH = 4;

interface Props {
  pupils: readonly ChildReport[];
  /** On a child's own page, where nothing need say how many children are counted. */
  alone?: boolean;
}

/** Each skill, for a class or for one child: how it began, beside how it is going. */
export function SkillTable({ pupils, alone = false }: Props) {
  const rows = REPORTED_SKILLS.map((skill) => ({ skill, ...compare(skill, pupils) }));
  const untried = rows.filter(({ first }) => first.length === 0).map(({ skill }) => skillName(skill));
  if (untried.length === rows.length) return null;
  const isByLesson = rows.some(({ first }) => first.some(({ lesson }) => lesson));
  const [firstTitle, latestTitle] = [
    t('skills.first', { by: `${isByLesson}` }),
    t('skills.latest', { by: `${isByLesson}` }),
  ];

  return (
    <Panel as="section" gap={2} class={css.evidence}>
      <h2 id="each-skill">{t('skills.each')}</h2>
      <table aria-labelledby="each-skill">
        <thead>
          <tr>
            {[t('skills.skill'), firstTitle, latestTitle, t('skills.now')].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(({ first }) => first.length > 0)
            .map(({ skill, first, latest, beginners }) => (
              <tr key={skill}>
                <th scope="row">
                  {skillName(skill)}
                  {!alone && <small>{t('skills.who', { count: first.length, beginners })}</small>}
                </th>
                <td>
                  <Result skill={skill} samples={first} />
                </td>
                <td>
                  {latest.length > 0 ? <Result skill={skill} samples={latest} /> : <small>{t('skills.once')}</small>}
                </td>
                <td>{wordToday(skill, pupils, alone)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {untried.length > 0 && <p>{t('skills.untried', { skills: untried.join(', ') })}</p>}
      <Soft class={css.note}>
        {t('skills.key', { fewest: FEWEST_FOR_A_PERCENTAGE, each: FEWEST_EACH, seconds: RECALL_SECONDS })}
      </Soft>
    </Panel>
  );
}

function Result({ skill, samples }: { skill: ReportedSkill; samples: readonly Sample[] }) {
  const score = together(samples);
  const total = (field: keyof Sample) => samples.reduce((all, sample) => all + sample[field], 0);
  const isThin = score.tried < Math.max(FEWEST_FOR_A_PERCENTAGE, FEWEST_EACH * samples.length);
  const isRecalled = skill === 'tables' || skill === 'division';
  return (
    <>
      <b>{writeScore(score)}</b>
      <div class={clsx(css.bar, isThin && css.thin)}>
        <div style={{ width: `${(100 * score.rightFirstTime) / score.tried}%` }} />
      </div>
      <small>
        {[
          wordWhen(samples),
          isThin && t('skills.thin'),
          total('withPicture') > 0 && t('skills.picture', { count: total('withPicture') }),
          isRecalled && total('timed') > 0 && t('skills.quick', { quick: total('quick'), timed: total('timed') }),
        ]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </>
  );
}

/** Children meet a skill at different times, so a class's first lesson may be several. */
function wordWhen(samples: readonly Sample[]): string {
  const weeks = samples.map(({ week }) => week);
  const [from = '', to = ''] = [Math.min(...weeks), Math.max(...weeks)].map(writeDay);
  return t('skills.week', { from, to, many: `${from !== to}` });
}

function wordToday(skill: ReportedSkill, pupils: readonly ChildReport[], alone: boolean): string {
  const tried = pupils.filter(({ skills }) => skills[skill]);
  if (skill === 'tables' || skill === 'division') {
    const among = skill === 'tables' ? PRODUCTS : DIVISIONS;
    const mean = (status: Status) =>
      Math.round(
        tried.reduce((all, { knowledge }) => all + factsThatAre(status, knowledge, among).length, 0) / tried.length,
      );
    return t('skills.facts', { alone: `${alone}`, ...Object.fromEntries(STATUSES.map((each) => [each, mean(each)])) });
  }
  const [child] = tried;
  if (alone && child) {
    const { tried, rightFirstTime } = skillOf(child.knowledge, skill);
    return t('skills.standing', { standing: `${standingIn(child, skill)}`, tried, rightFirstTime });
  }
  return SKILL_STANDINGS.flatMap((standing) => {
    const count = tried.filter((each) => standingIn(each, skill) === standing).length;
    return count > 0 ? t(`skills.${standing}`, { count }) : [];
  }).join(', ');
}
