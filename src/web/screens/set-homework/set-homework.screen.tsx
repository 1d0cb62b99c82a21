import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { readFacts } from '../../../arithmetic/fact-links.ts';
import {
  chosenFacts,
  defaultHomework,
  FACT_COUNTS,
  type Homework,
  HomeworkSchema,
  minutesFor,
  packHomework,
} from '../../../classroom/homework/homework.ts';
import { writeSlipCode } from '../../../classroom/homework/slip-code.ts';
import { MAX_TITLE_LENGTH, PUZZLES, ROUNDS } from '../../../learning/sources.ts';
import { ChooseTables } from '../../board/players/ChooseTables.tsx';
import { allClasses, classNamed, usualClass } from '../../client/all-classes.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { today } from '../../client/players.ts';
import { sharedAddress } from '../../client/server.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { useToday } from '../../client/use-today.ts';
import { catalogue, listOf } from '../../messages/catalogue.ts';
import english from '../../messages/en/set-homework.json';
import { t as homeworkWords, partsOf, titleOf, writeParts } from '../../messages/homework.ts';
import { showSum } from '../../messages/numbers.ts';
import { go, type Route, thisPage } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { classTitle } from '../../teacher/class/words.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Choices, Select } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Page } from '../../ui/Page.tsx';
import { FittedQrCode, QrCode } from '../../ui/QrCode.tsx';
import { LINKS_TRAVEL, Share } from '../../ui/Share.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import css from './set-homework.module.css';

const t = catalogue('set-homework', english);

const SLIPS_ON_A_PAGE = 8;
/** A laptop's address on the school's network. */
const PRIVATE_ADDRESS = /^https?:\/\/((10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[\w-]+\.local)[:/]/;

/** `?facts=7x8,6x9` names facts that every child is to be asked, and `?class=` the class that it is for. */
const LEFT_OUT_SHOWN = 60;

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
    const begun = kept.success ? kept.output : defaultHomework(today(), facts);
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
  const address = sharedAddress.value ?? thisPage();
  const link = address + routes.homework(packHomework(homework));
  const code = writeSlipCode(homework);
  const about = homeworkWords('about', { parts: writeParts(homework), minutes: minutesFor(homework) });

  return (
    <Page title={t('title')} width="wide" class={css.page}>
      {leftOut.length > 0 && (
        <Notice role="alert" data-screen-only>
          {t('leftOut', { parts: leftOut.join(', ').slice(0, LEFT_OUT_SHOWN) })}
        </Notice>
      )}
      <Grid column="21rem" gap={4}>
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
          <Share link={link} fileName={titleOf(homework)} />
          {PRIVATE_ADDRESS.test(link) && <Notice>{t('schoolOnly')}</Notice>}
          <Row centred gap={4}>
            {LINKS_TRAVEL && (
              <FittedQrCode link={link} label={t('qr')}>
                <Soft>{t('noQr')}</Soft>
              </FittedQrCode>
            )}
            <Stack>
              <a href={link}>{t('link')}</a>
              <Button onClick={() => print()}>{t('print')}</Button>
            </Stack>
          </Row>
          <Soft>{t(LINKS_TRAVEL ? 'how' : 'how.file')}</Soft>
          {forClass && (
            <LinkButton href={addressOf(forClass)}>{t('toClass', { name: classTitle(forClass) })}</LinkButton>
          )}
        </Panel>
        <Choose homework={homework} onChange={setHomework} />
      </Grid>
      <div class={css.slips}>
        {Array.from({ length: SLIPS_ON_A_PAGE }, (_, place) => (
          <div key={place}>
            <Stack gap={1}>
              <Logo />
              <b>{titleOf(homework)}</b>
              <p>{about}</p>
              <p>{t(LINKS_TRAVEL ? 'slip' : 'slip.file')}</p>
            </Stack>
            {LINKS_TRAVEL && <QrCode link={link} label="" />}
            <p class={css.typed}>
              {LINKS_TRAVEL && t('slip.noCamera', { address: address.replace(/^https:\/\//, '') + routes.homework() })}{' '}
              <code translate={false}>{code}</code>
            </p>
          </div>
        ))}
      </div>
    </Page>
  );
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
