import type { ComponentChildren } from 'preact';
import type { Sum } from '../../../arithmetic/sum.ts';
import { RECALL_SECONDS } from '../../../learning/evidence.ts';
import { factsToTeach, needingHelp, rightButSlow, skillsToTeach, worstTable } from '../../../learning/growth.ts';
import { suggestionFor } from '../../../learning/next-game.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { GAMES } from '../../../rules/games.ts';
import { addressOf, type OpenClass } from '../../client/open-class.ts';
import { gameName } from '../../messages/common.ts';
import { showSum } from '../../messages/numbers.ts';
import { t as skillWords } from '../../practice/words.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { onOneLine } from '../Named.tsx';
import { HomeworkLink } from './HomeworkLink.tsx';
import { ChildButton, namesOf } from './names.tsx';
import css from './report.module.css';
import { wordSlip } from './Slips.tsx';
import { t } from './words.ts';

/** As many as can sit round one table with the teacher. */
const CHILDREN_LISTED = 6;
/** As many as can be taught in a week. */
const THINGS_LISTED = 4;
const FACTS_NAMED = 3;
const FACTS_SET = 6;
/** As many as fit beside a fact. */
const CHILDREN_NAMED = 3;

interface Props {
  /** Those who are in the class now. */
  pupils: readonly ChildReport[];
  of: OpenClass;
}

/** What the report opens on. It is of the class as it stands today, whatever period the counts are of. */
export function NextWeek(props: Props) {
  const silent = props.pupils.filter(({ knowledge }) => Object.keys(knowledge).length === 0);
  return (
    <Stack as="section" gap={2} aria-labelledby="next-week">
      <h2 id="next-week">{t('next')}</h2>
      {silent.length === props.pupils.length ? (
        <Panel>{t('empty')}</Panel>
      ) : (
        <Grid column="20rem" gap={4} class={css.overview}>
          <Stack gap={4}>
            <TeachAgain {...props} />
            <Homework {...props} />
          </Stack>
          <WhoNeedsHelp {...props} silent={silent} />
          <AnotherGame {...props} />
          <RightButSlow {...props} />
        </Grid>
      )}
    </Stack>
  );
}

function Action({ title, class: own, children }: { title: string; class?: string; children: ComponentChildren }) {
  return (
    <Panel as="section" gap={2} class={own}>
      <h3>{title}</h3>
      {children}
    </Panel>
  );
}

const listFacts = (facts: readonly Sum[]) => facts.map((fact) => onOneLine(showSum(fact))).join(', ');

function TeachAgain({ pupils }: Props) {
  const skills = skillsToTeach(pupils).slice(0, THINGS_LISTED / 2);
  const facts = factsToTeach(pupils)
    .filter(({ learners }) => learners.length > 1)
    .slice(0, THINGS_LISTED - skills.length);
  return (
    <Action title={t('teach')}>
      {skills.length + facts.length === 0 && <p>{t('teach.none')}</p>}
      <ol class={css.pairs}>
        {skills.map(({ skill, learners, of, slip }) => (
          <li key={skill}>
            <b>{skillWords(skill)}</b>
            <Soft>{t('teach.skill', { count: learners.length, of })}</Soft>
            {slip && <small>{wordSlip(slip)}</small>}
          </li>
        ))}
        {facts.map(({ fact, learners }) => (
          <li key={showSum(fact)}>
            <b translate={false}>{showSum(fact)}</b>
            <Soft>{namesOf(learners, CHILDREN_NAMED)}</Soft>
          </li>
        ))}
      </ol>
    </Action>
  );
}

function Homework({ pupils, of }: Props) {
  const facts = factsToTeach(pupils);
  const count = new Set(facts.flatMap(({ learners }) => learners)).size;
  const commonest = facts.slice(0, FACTS_SET).map(({ fact }) => fact);
  return (
    <Action title={t('homework')}>
      <p>{t('homework.facts', { count })}</p>
      {count > 0 && <b translate={false}>{listFacts(commonest)}</b>}
      <HomeworkLink classId={of.id} facts={commonest} />
    </Action>
  );
}

function wordFacts(facts: readonly Sum[]): string {
  if (facts.length <= FACTS_NAMED) return facts.map(showSum).join(', ');
  return t('who.count', { count: facts.length, ...worstTable(facts) });
}

function WhoNeedsHelp({ pupils, of, silent }: Props & { silent: readonly ChildReport[] }) {
  const needing = needingHelp(pupils);
  const others = needing.length - CHILDREN_LISTED;
  return (
    <Action title={t('who')}>
      {needing.length === 0 && <p>{t('who.none')}</p>}
      <ol class={css.lines}>
        {needing.slice(0, CHILDREN_LISTED).map(({ child, facts, skills }) => (
          <li key={child.player.id}>
            <ChildButton child={child} of={of} />
            <div class={css.needs}>
              {facts.length > 0 && <Tag gold>{wordFacts(facts)}</Tag>}
              {skills.map(({ skill, ...counts }) => (
                <Tag key={skill} gold>
                  {t(`who.${skill}`, counts)}
                </Tag>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {others > 0 && <Soft class={css.note}>{t('who.others', { count: others })}</Soft>}
      {silent.length > 0 && <Soft>{t('who.silent', { names: namesOf(silent) })}</Soft>}
    </Action>
  );
}

function AnotherGame({ pupils, of }: Props) {
  const suggested = pupils.map((child) => {
    const listed = of.children.find(({ player }) => player.id === child.player.id);
    return { child, ...(listed && suggestionFor(child, listed)) };
  });
  const moves = (['ready', 'easier'] as const).flatMap((why) =>
    GAMES.flatMap((game) => {
      const who = suggested.filter((each) => each.why === why && each.game === game.id).map(({ child }) => child);
      return who.length > 0 ? { what: t(`game.${why}`, { game: gameName(game) }), who } : [];
    }),
  );
  return (
    <Action title={t('game')}>
      {moves.length === 0 && <p>{t('game.none')}</p>}
      <ul class={css.pairs}>
        {moves.map(({ what, who }) => (
          <li key={what}>
            <b>{what}</b>
            <Soft>{namesOf(who, who.length)}</Soft>
          </li>
        ))}
      </ul>
      {moves.length > 0 && (
        <Row data-screen-only>
          <LinkButton href={addressOf(of, 'week')}>{t('game.change')}</LinkButton>
        </Row>
      )}
    </Action>
  );
}

function RightButSlow({ pupils, of }: Props) {
  if (pupils.every(({ seconds }) => Object.keys(seconds).length === 0)) return null;
  const slow = rightButSlow(pupils);
  const often = (fact: Sum) => slow.filter((each) => each.slow.some((timed) => timed.fact === fact)).length;
  const commonest = [...new Set(slow.flatMap((each) => each.slow.map(({ fact }) => fact)))]
    .sort((a, b) => often(b) - often(a))
    .slice(0, FACTS_NAMED);
  const others = slow.slice(CHILDREN_LISTED).map(({ child }) => child);
  return (
    <Action title={t('slow')} class={css.across}>
      <p>{t(slow.length > 0 ? 'slow.what' : 'slow.none', { seconds: RECALL_SECONDS, facts: listFacts(commonest) })}</p>
      <ol class={css.slow}>
        {slow.slice(0, CHILDREN_LISTED).map(({ child, slow, recalled }) => (
          <li key={child.player.id}>
            <ChildButton child={child} of={of} />
            <small>{t('slow.count', { count: slow.length, of: slow.length + recalled.length })}</small>
          </li>
        ))}
      </ol>
      {others.length > 0 && <Soft class={css.note}>{t('slow.others', { names: namesOf(others, others.length) })}</Soft>}
    </Action>
  );
}
