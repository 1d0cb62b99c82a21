import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import { CLASSIC, type Game, gameOf } from '../../../rules/games.ts';
import { GamePicker } from '../../board/settings/GamePicker.tsx';
import { chosenSettings } from '../../client/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices, Switch } from '../../ui/Choices.tsx';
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
import { SingleFileLink } from './SingleFileLink.tsx';
import { t } from './words.ts';

const KIT = [
  { name: 'board', Sheets: BoardSheet, anyGame: true },
  { name: 'rules', Sheets: RulesSheet, anyGame: true },
  { name: 'record', Sheets: RecordSheet, anyGame: true },
  { name: 'classRecord', Sheets: ClassRecordSheet, anyGame: false },
  { name: 'puzzles', Sheets: PuzzleSheet, anyGame: false },
  { name: 'answers', Sheets: AnswerSheet, anyGame: false },
  { name: 'lesson', Sheets: LessonSheet, anyGame: false },
  { name: 'deck', Sheets: DeckSheets, anyGame: true },
] as const;

function kitFor(game: Game) {
  const parts = KIT.filter(({ anyGame }) => anyGame || game === CLASSIC);
  return parts.map((part) => ({ ...part, pages: part.name === 'deck' ? deckPages(game) : 1 }));
}

export default function PrintScreen() {
  const [paper, setPaper] = useState(usualPaper(navigator.language));
  const [ink, setInk] = useState<Ink>('colour');
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const [set, setSet] = useState('A');
  const [game, setGame] = useState(gameOf(chosenSettings.value));
  const kit = kitFor(game);
  const chosen = kit.filter(({ name }) => !leftOut.includes(name));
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
              <GamePicker game={game} onChange={(id) => setGame(gameOf({ game: id }))} />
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
                {kit.map(({ name, pages }) => (
                  <Switch
                    key={name}
                    label={pages > 1 ? t('ofPages', { name: t(name), pages }) : t(name)}
                    on={!leftOut.includes(name)}
                    onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== name) : [...leftOut, name])}
                  />
                ))}
              </fieldset>
              {game === CLASSIC ? (
                <Field label={t('puzzleSet')}>
                  <select value={set} onChange={(event) => setSet(event.currentTarget.value)}>
                    {PUZZLE_SETS.map((letter) => (
                      <option key={letter} value={letter}>
                        {t('set', { set: letter })}
                      </option>
                    ))}
                  </select>
                </Field>
              ) : (
                <Soft>{t('onlyClassic')}</Soft>
              )}
            </Panel>
            <SingleFileLink />
          </Stack>
        </div>
        <div class={clsx(css.sheets, css[paper], css[ink])}>
          {chosen.map(({ name, Sheets }) => (
            <Sheets key={name} set={set} game={game} />
          ))}
        </div>
      </div>
    </Page>
  );
}
