import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { readFacts } from '../../../arithmetic/fact-links.ts';
import { factKey } from '../../../arithmetic/facts.ts';
import {
  chosenFacts,
  defaultHomework,
  FACT_COUNTS,
  type Homework,
  HomeworkSchema,
  minutesFor,
} from '../../../classroom/homework/homework.ts';
import type { NamedOwn } from '../../../classroom/homework/own.ts';
import { stillLearning } from '../../../learning/growth.ts';
import { enrolled } from '../../../learning/roster.ts';
import { MAX_TITLE_LENGTH, PUZZLES, ROUNDS } from '../../../learning/sources.ts';
import { ChooseTables } from '../../board/players/ChooseTables.tsx';
import { allClasses, classNamed, usualClass } from '../../client/all-classes.ts';
import { readBrowserClass } from '../../client/browser-classes.ts';
import { openBrowserClass } from '../../client/browser-keeper.ts';
import { keptClasses } from '../../client/classes.ts';
import type { ClassEntry, OpenClass } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { today } from '../../client/players.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { useToday } from '../../client/use-today.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { t as homeworkWords, partsOf, titleOf, writeParts } from '../../messages/homework.ts';
import { showSum } from '../../messages/numbers.ts';
import { go, type Route } from '../../platform/location.ts';
import { classTitle } from '../../teacher/class/words.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Choices, Select } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice, Panel, Stack } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { ByLink, Slips } from './ByLink.tsx';
import css from './set-homework.module.css';
import { t } from './words.ts';

// The one-file game can have no server, so it leaves that code out.
const ForClass = import.meta.env.MODE !== 'single-file' && lazy(() => import('./ForClass.tsx'));

const LEFT_OUT_SHOWN = 60;

/**
 * `?class=` names the class that it is for, and `?facts=7x8,6x9` facts that every child is to be asked. With `&own`,
 * each child is asked the facts that they are still learning, and those named only come first.
 */
export default function SetHomework({ route }: { route: Route }) {
  const { value, stage } = useLoaded(async () => {
    const first = (await classNamed(route.query.get('class') ?? '')) ?? (await usualClass());
    return { first, all: await allClasses() };
  }, [route.query.get('class')]);
  // With no storage there is no class to name, and the link still works.
  return stage === 'loading' ? <Loading /> : <Setting key={`${route.query}`} route={route} {...value} />;
}

function Setting({ route, first, all = [] }: { route: Route; first?: ClassEntry; all?: ClassEntry[] }) {
  const { facts, leftOut } = readFacts(route.query.get('facts') ?? '');
  const [chosen, show] = useState<Homework>(() => {
    const kept = v.safeParse(HomeworkSchema, route.state);
    const fresh = route.query.has('own')
      ? { ...defaultHomework(today()), focus: facts.map(factKey) }
      : defaultHomework(today(), facts);
    const begun = kept.success ? kept.output : fresh;
    // A tab may be brought back next week, or after its class has gone.
    return { ...begun, class: (all.find(({ id }) => id === begun.class) ?? first)?.id };
  });
  const homework = { ...chosen, setOn: useToday() };
  /** The choices stay with this entry of the history, for Back and for a reload. */
  function setHomework(changed: Homework) {
    show(changed);
    go(location.hash, { replace: true, state: changed });
  }
  const forClass = all.find(({ id }) => id === homework.class);
  const kept = keptClasses().find(({ code }) => forClass?.keeper === 'server' && code === forClass.id);
  const [onServer, setOnServer] = useState<{ code: string; open: OpenClass | undefined }>();
  const isWaiting = kept !== undefined && onServer?.code !== kept.code;
  const owns = useLoaded(
    async (signal) => {
      const here = forClass?.keeper === 'browser' ? await readBrowserClass(forClass.id) : undefined;
      const open = here ? openBrowserClass(here) : kept && onServer?.open;
      if (kept && !open) throw new Error('The class cannot be reached');
      return open ? ownsIn(open, homework.focus, signal) : [];
    },
    [forClass?.id, onServer, homework.focus?.join()],
  );

  const about = homeworkWords('about', { parts: writeParts(homework), minutes: minutesFor(homework) });
  // A link is not shown until it has each child's game, or it might be copied without them.
  const linked =
    isWaiting || owns.stage === 'loading'
      ? undefined
      : { homework, owns: owns.stage === 'done' ? owns.value : undefined };

  return (
    <Page title={t('title')} width="wide" class={css.page}>
      {leftOut.length > 0 && (
        <Notice role="alert" data-screen-only>
          {t('leftOut', { parts: leftOut.join(', ').slice(0, LEFT_OUT_SHOWN) })}
        </Notice>
      )}
      <Grid column="21rem" gap={4} class={css.halves}>
        <Stack gap={4}>
          <Panel as="section" class={css.link}>
            <h2>{titleOf(homework)}</h2>
            <p aria-live="polite">{about}</p>
            {all.length > 1 && (
              <Field label={t('class')}>
                <Select
                  translate={false}
                  options={all}
                  value={forClass}
                  label={classTitle}
                  idOf={({ id }) => id}
                  onChange={({ id }) => setHomework({ ...homework, class: id })}
                />
              </Field>
            )}
            {kept && ForClass && (
              <ForClass
                key={kept.code}
                kept={kept}
                homework={homework}
                onOpen={(open) => setOnServer({ code: kept.code, open })}
              />
            )}
            {!kept && (linked ? <ByLink {...linked} /> : <Loading />)}
            {forClass && (
              <LinkButton href={addressOf(forClass)}>{t('toClass', { name: classTitle(forClass) })}</LinkButton>
            )}
          </Panel>
          {kept && linked && (
            <Panel as="section" class={css.link}>
              <h2>{t('orLink')}</h2>
              <ByLink {...linked} />
            </Panel>
          )}
        </Stack>
        <Choose homework={homework} onChange={setHomework} />
      </Grid>
      {linked && <Slips {...linked} about={about} />}
    </Page>
  );
}

/** Each child's game. With a `focus`, also the facts that the class's record says they are still learning. */
async function ownsIn(open: OpenClass, focus: string[] | undefined, signal: AbortSignal): Promise<NamedOwn[]> {
  const reports = focus ? (await open.report({}, signal)).report.children : [];
  return byName(enrolled(open.children)).map(({ player, settings }) => {
    const report = reports.find((each) => each.player.id === player.id);
    const learning = report ? stillLearning(report).map(factKey) : [];
    const facts = [...new Set([...(focus ?? []).filter((fact) => learning.includes(fact)), ...learning])];
    return { name: nameOf(player), game: settings.game, readAloud: settings.readAloud, facts };
  });
}

function Choose({ homework, onChange }: { homework: Homework; onChange(homework: Homework): void }) {
  const change = (changes: Partial<Homework>) => onChange({ ...homework, ...changes });
  const chosen = chosenFacts(homework).slice(0, homework.facts);
  // The last part cannot be taken away.
  const [only, another] = partsOf(homework);
  const keeps = (part: typeof only) => part === only && !another;
  const count = (amount: number) => (amount === 0 ? t('none') : amount);
  return (
    <Panel as="section" aria-label={t('change')}>
      <Field label={t('name')}>
        <input
          type="text"
          dir="auto"
          value={homework.title}
          placeholder={titleOf({ ...homework, title: '' })}
          maxLength={MAX_TITLE_LENGTH}
          onInput={(event) => change({ title: event.currentTarget.value })}
        />
      </Field>
      <ChooseTables
        tables={homework.tables}
        onChange={(tables) => change({ tables: [...tables].sort((a, b) => a - b) })}
      />
      <Grid column="16rem">
        <Choices<Homework['rounds']>
          legend={t('rounds')}
          options={ROUNDS}
          value={homework.rounds}
          label={count}
          unavailable={keeps('rounds') ? [0] : []}
          onChange={(rounds) => change({ rounds })}
        />
        <Choices<number>
          legend={t('facts')}
          options={FACT_COUNTS}
          value={homework.facts}
          label={count}
          unavailable={keeps('facts') ? [0] : []}
          onChange={(facts) => change({ facts })}
        />
      </Grid>
      {homework.focus && homework.facts > 0 && <Notice>{t('own')}</Notice>}
      {chosen.length > 0 && (
        <Notice>
          <p>{t('chosen', { facts: listOf(chosen.map(showSum)) })}</p>
          <Button onClick={() => change({ chosen: [] })}>{t('chosen.clear')}</Button>
        </Notice>
      )}
      <Choices
        legend={t('puzzle')}
        options={PUZZLES}
        value={homework.puzzle}
        label={(level) => (level === 'none' ? t('none') : t(`puzzle.${level}`))}
        unavailable={keeps('puzzle') ? ['none'] : []}
        onChange={(puzzle) => change({ puzzle })}
      />
      <Soft>{t('adapts')}</Soft>
    </Panel>
  );
}
