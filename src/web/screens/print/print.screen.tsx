import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Choices, Switch } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { BoardSheet } from './BoardSheet.tsx';
import { DECK_PAGES, DeckSheets } from './DeckSheets.tsx';
import { LessonSheet } from './LessonSheet.tsx';
import { AnswerSheet, PuzzleSheet } from './PuzzleSheets.tsx';
import css from './paper.module.css';
import { INKS, type Ink, PAPERS, type Paper, usualPaper } from './paper.ts';
import { PUZZLE_SETS } from './puzzle-set.ts';
import { ClassRecordSheet, RecordSheet } from './RecordSheet.tsx';
import { RulesSheet } from './RulesSheet.tsx';
import { SingleFileLink } from './SingleFileLink.tsx';
import { t } from './words.ts';

const KIT = [
  { name: 'board', pages: 1, Sheets: BoardSheet },
  { name: 'rules', pages: 1, Sheets: RulesSheet },
  { name: 'record', pages: 1, Sheets: RecordSheet },
  { name: 'classRecord', pages: 1, Sheets: ClassRecordSheet },
  { name: 'puzzles', pages: 1, Sheets: PuzzleSheet },
  { name: 'answers', pages: 1, Sheets: AnswerSheet },
  { name: 'lesson', pages: 1, Sheets: LessonSheet },
  { name: 'deck', pages: DECK_PAGES, Sheets: DeckSheets },
] as const;

export default function PrintScreen() {
  const [paper, setPaper] = useState(usualPaper(navigator.language));
  const [ink, setInk] = useState<Ink>('colour');
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [set, setSet] = useState('A');
  const chosen = KIT.filter(({ name }) => !leftOut.includes(name));
  const pages = chosen.reduce((count, part) => count + part.pages, 0);

  return (
    <Page title={t('title')} width="wide" class={css.screen}>
      <div class={css.kit}>
        <div class={css.controls}>
          <Stack>
            <Button look="primary" big disabled={pages === 0} onClick={() => print()}>
              {t('print', { pages })}
            </Button>
            <Soft>{t('advice')}</Soft>
            <Panel>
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
              <fieldset>
                <legend>{t('sheets')}</legend>
                {KIT.map(({ name, pages }) => (
                  <Switch
                    key={name}
                    label={pages > 1 ? t('ofPages', { name: t(name), pages }) : t(name)}
                    on={!leftOut.includes(name)}
                    onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== name) : [...leftOut, name])}
                  />
                ))}
              </fieldset>
              <Field label={t('puzzleSet')}>
                <select value={set} onChange={(event) => setSet(event.currentTarget.value)}>
                  {PUZZLE_SETS.map((letter) => (
                    <option key={letter} value={letter}>
                      {t('set', { set: letter })}
                    </option>
                  ))}
                </select>
              </Field>
            </Panel>
            <SingleFileLink />
          </Stack>
        </div>
        <div class={clsx(css.sheets, css[paper], css[ink])}>
          {chosen.map(({ name, Sheets }) => (
            <Sheets key={name} set={set} />
          ))}
        </div>
      </div>
    </Page>
  );
}
