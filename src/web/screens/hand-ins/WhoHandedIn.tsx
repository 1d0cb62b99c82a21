import { useState } from 'preact/hooks';
import { type HandIn, isFinished } from '../../../classroom/homework/hand-in.ts';
import { keyOf } from '../../../classroom/homework/homework.ts';
import { homeworksIn, type Markbook, whoHandedIn } from '../../../classroom/homework/markbook.ts';
import { keptClasses } from '../../client/classes.ts';
import { hasServer } from '../../client/server.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { amountOf, t as homeworkWords, partsOf, titleOf, writeDay } from '../../messages/homework.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import { t } from './words.ts';

const AddToClass = import.meta.env.MODE !== 'single-file' && lazy(() => import('./AddToClass.tsx'));

/** For one homework: who has not handed it in, who has done part, and who has finished. */
export function WhoHandedIn({ book }: { book: Markbook }) {
  const [chosen, choose] = useState<string>();
  const [adding, setAdding] = useState(false);
  const homeworks = homeworksIn(book);
  const homework = homeworks.find((each) => keyOf(each) === chosen) ?? homeworks[0];
  const children = byName(whoHandedIn(book, homework));
  const stageOf = (handIn?: HandIn) => {
    if (!handIn) return 'missing';
    return isFinished(handIn.homework, handIn.done) ? 'finished' : 'partly';
  };
  const shortened = children.filter(({ handIn }) => handIn?.leftOut).map(({ player }) => nameOf(player));
  const unlisted = children.filter(({ player }) => !player.listed).map(({ player }) => nameOf(player));
  const hasList = unlisted.length < children.length;

  return (
    <Panel as="section">
      <Row spread>
        <h2>{t('who', { count: children.filter(({ handIn }) => handIn).length, all: children.length })}</h2>
        {homework && (
          <select
            aria-label={t('which')}
            value={keyOf(homework)}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {homeworks.map((each) => (
              <option key={keyOf(each)} value={keyOf(each)}>
                {each.title ? `${each.title}, ${writeDay(each.setOn)}` : titleOf(each)}
              </option>
            ))}
          </select>
        )}
      </Row>
      {(['missing', 'partly', 'finished'] as const).map((stage) => {
        const names = children
          .filter(({ handIn }) => stageOf(handIn) === stage)
          .map(
            ({ player, handIn }) => nameOf(player) + (handIn && stage === 'partly' ? ` (${writeShort(handIn)})` : ''),
          );
        return (
          names.length > 0 && (
            <p key={stage} data-stage={stage}>
              <b>{t(`stage.${stage}`, { count: names.length })}</b> <Verbatim>{names.join(', ')}</Verbatim>
            </p>
          )
        );
      })}
      {!hasList && <Soft>{t('noList')}</Soft>}
      {hasList && unlisted.length > 0 && <Soft>{t('unlisted', { names: listOf(unlisted) })}</Soft>}
      {shortened.length > 0 && <Soft>{t('shortened', { names: listOf(shortened) })}</Soft>}
      {AddToClass && homework && hasServer.value && keptClasses().length > 0 && (
        <Row data-screen-only>
          <Button onClick={() => setAdding(true)}>{t('toClass')}</Button>
          {adding && <AddToClass book={book} homework={homework} onClose={() => setAdding(false)} />}
        </Row>
      )}
    </Panel>
  );
}

/** "Rounds 1/3, Puzzle 0/1": the parts that fall short. */
function writeShort({ homework, done }: HandIn): string {
  return partsOf(homework)
    .filter((part) => Number(done[part]) < amountOf(homework, part))
    .map((part) => `${homeworkWords(`part.${part}`).toLowerCase()} ${Number(done[part])}/${amountOf(homework, part)}`)
    .join('; ');
}
