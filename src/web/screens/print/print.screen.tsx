import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import type { LessonPlan } from '../../../classroom/lessons/lessons.ts';
import { LESSON_PLANS } from '../../../classroom/lessons/lessons.ts';
import { CLASSIC, type Game, gameOf } from '../../../rules/games.ts';
import { GamePicker } from '../../board/settings/GamePicker.tsx';
import { hasServer } from '../../client/server.ts';
import { chosenSettings } from '../../client/settings.ts';
import type { Route } from '../../platform/location.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { lessonTitle } from '../../teacher/lessons/words.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Choices, Select } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { BoardSheet } from './BoardSheet.tsx';
import { DeckSheets, deckPages } from './DeckSheets.tsx';
import { LessonSheet } from './LessonSheet.tsx';
import { AnswerSheet, PuzzleSheet } from './PuzzleSheets.tsx';
import css from './paper.module.css';
import { INKS, type Ink, PAPERS, type Paper, usualPaper } from './paper.ts';
import { PUZZLE_SETS } from './puzzle-set.ts';
import { ClassRecordSheet, RecordSheet } from './RecordSheet.tsx';
import { RulesSheet } from './RulesSheet.tsx';
import { t } from './words.ts';

interface Part {
  name: string;
  label: string;
  pages: number;
  sheets: ComponentChildren;
}

/** The puzzles are of the sheet's game alone. */
function kitFor(game: Game, set: string): Part[] {
  const sheets = {
    board: <BoardSheet game={game} />,
    rules: <RulesSheet game={game} />,
    record: <RecordSheet game={game} />,
    classRecord: <ClassRecordSheet game={game} />,
    ...(game === CLASSIC && { puzzles: <PuzzleSheet set={set} />, answers: <AnswerSheet set={set} /> }),
    deck: <DeckSheets game={game} />,
  };
  return (Object.keys(sheets) as (keyof typeof sheets)[]).map((name) => ({
    name,
    label: t(name),
    pages: name === 'deck' ? deckPages(game) : 1,
    sheets: sheets[name],
  }));
}

function lessonPart(plan: LessonPlan): Part {
  return {
    name: `lesson-${plan.number}`,
    label: t('lesson', { title: lessonTitle(plan) }),
    pages: 2,
    sheets: (
      <>
        <LessonSheet plan={plan} />
        <RecordSheet game={plan.game} />
      </>
    ),
  };
}

/** `#/print` is the whole kit. `#/print/board` is one of its sheets, and `#/print/lesson-3` a lesson. */
export default function PrintScreen({ route }: { route: Route }) {
  const [paper, setPaper] = useState(usualPaper(navigator.language));
  const [ink, setInk] = useState<Ink>('colour');
  const [set, setSet] = useState('A');
  const [game, setGame] = useState(gameOf(chosenSettings.value));
  const kit = kitFor(game, set);
  const parts = [...kit, ...LESSON_PLANS.map(lessonPart)];
  const only = parts.find(({ name }) => name === route.rest[0]);
  const chosen = only ? [only] : kit;
  const pages = chosen.reduce((count, part) => count + part.pages, 0);

  return (
    <Page title={t('title')} width="wide" class={css.screen}>
      <div class={css.kit}>
        <div class={css.controls}>
          <Stack>
            <Button look="primary" big onClick={() => print()}>
              {t('print', { pages })}
            </Button>
            <Soft>{t('advice')}</Soft>
            <Panel>
              <Field label={t('sheets')}>
                <Select
                  options={['', ...parts.map(({ name }) => name)]}
                  value={only?.name ?? ''}
                  label={(name) => parts.find((part) => part.name === name)?.label ?? t('wholeKit')}
                  onChange={(name) => go(routes.print(name || undefined), { replace: true })}
                />
              </Field>
              {(!only || kit.includes(only)) && (
                <GamePicker game={game} onChange={(id) => setGame(gameOf({ game: id }))} />
              )}
              <Choices<Paper>
                legend={t('paper')}
                options={PAPERS}
                value={paper}
                label={(option) => t(`paper.${option}`)}
                onChange={setPaper}
              />
              <Choices<Ink>
                legend={t('ink')}
                options={INKS}
                value={ink}
                label={(option) => t(`ink.${option}`)}
                onChange={setInk}
              />

              {chosen.some(({ name }) => name === 'puzzles' || name === 'answers') && (
                <Field label={t('puzzleSet')}>
                  <Select
                    options={PUZZLE_SETS}
                    value={set}
                    label={(each) => t('set', { set: each })}
                    onChange={setSet}
                  />
                </Field>
              )}
            </Panel>
            {hasServer.value && (
              <Panel>
                <h2>{t('file.title')}</h2>
                <p>{t('file.about')}</p>
                <LinkButton href="one-hundred.html" download="one-hundred.html">
                  {t('file.download')}
                </LinkButton>
              </Panel>
            )}
          </Stack>
        </div>
        <div class={clsx(css.sheets, css[paper], css[ink])}>
          {chosen.map(({ name, sheets }) => (
            <Fragment key={name}>{sheets}</Fragment>
          ))}
        </div>
      </div>
    </Page>
  );
}
