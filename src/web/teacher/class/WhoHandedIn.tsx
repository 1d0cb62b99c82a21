import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { isFuller } from '../../../classroom/homework/hand-in.ts';
import { furthest, homeworkId } from '../../../classroom/homework/homework.ts';
import type { Day } from '../../../learning/knowledge.ts';
import { enrolled, isListed } from '../../../learning/roster.ts';
import type { Done, Outline, Source } from '../../../learning/sources.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName } from '../../messages/common.ts';
import { amountOf, t as homeworkWords, partsOf, titleOf, writeDay, writeDue } from '../../messages/homework.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { unbrokenName } from '../Named.tsx';
import { isPrivate } from '../Private.tsx';
import { SomeNames } from '../SomeNames.tsx';
import css from './class.module.css';
import { t } from './words.ts';

const STAGES = ['missing', 'partly', 'finished'] as const;

interface Props {
  open: OpenClass;
  handIns: Source[] | undefined;
  /** The button that takes hand-ins, beside the one that sets homework. */
  action: ComponentChildren;
  children: ComponentChildren;
}

/** For one homework: who has not begun it, who has done part, and who has finished, by link or on the server. */
export function WhoHandedIn({ open, handIns, action, children }: Props) {
  const [chosen, choose] = useState<string>();
  const homeworks = homeworksIn(open.homework ?? [], handIns ?? []);
  const homework = homeworks.find((each) => homeworkId(each) === chosen) ?? homeworks[0];
  const isThis = (other: Outline | undefined) => other && homework && homeworkId(other) === homeworkId(homework);
  const set = open.homework?.find(isThis);

  const fullestFirst = (handIns ?? [])
    .filter(({ handIn }) => isThis(handIn?.homework))
    .sort((a, b) => Number(isFuller(b, a)) - Number(isFuller(a, b)));
  const rows = byName(enrolled(open.children)).map(({ player }) => {
    const { handIn } = fullestFirst.find((source) => source.child === player.id) ?? {};
    const begun = set?.begun.find(({ child }) => child === player.id)?.done;
    const outline = handIn?.homework ?? set;
    const done = begun ? furthest(begun, handIn?.done) : handIn?.done;
    const short = outline && done ? writeShortfall(outline, done) : '';
    const stage = handIn || begun ? (short ? 'partly' : 'finished') : 'missing';
    // A link is in once it is sent, however little it holds.
    const isIn = stage === 'finished' || handIn !== undefined;
    return { name: unbrokenName(player), stage, short, isIn, leftOut: handIn?.leftOut };
  });
  const shortened = rows.filter(({ leftOut }) => leftOut).map(({ name }) => name);
  const count = rows.filter(({ isIn }) => isIn).length;

  return (
    <Panel as="section" gap={2}>
      <h2>{homework ? t('homework.in', { count, all: rows.length }) : t('homework')}</h2>
      {handIns && !homework && <p>{open.homework ? homeworkWords('noneSet') : t('homework.none')}</p>}
      {homework && homeworks.length === 1 && <Soft>{writeHomework(homework)}</Soft>}
      {homework && homeworks.length > 1 && (
        <Select
          aria-label={t('homework.which')}
          options={homeworks}
          value={homework}
          label={writeHomework}
          idOf={homeworkId}
          onChange={(each) => choose(homeworkId(each))}
        />
      )}
      {homework && isPrivate() && (
        <>
          {STAGES.map((stage) => {
            const names = rows
              .filter((row) => row.stage === stage)
              .map(({ name, short }) => (short ? `${name} (${short})` : name));
            return (
              names.length > 0 && (
                <p key={stage} data-stage={stage}>
                  <b>{t(`stage.${stage}`)}</b> <SomeNames names={names} />
                </p>
              )
            );
          })}
          {shortened.length > 0 && <Soft>{t('shortened', { names: listOf(shortened) })}</Soft>}
        </>
      )}
      {homework && !open.children.some(isListed) && <Soft>{t('noList')}</Soft>}
      {children}
      <Row class={css.foot} data-screen-only>
        {action}
        <LinkButton big href={routes['set-homework']({ class: open.id })}>
          {t('setHomework')}
        </LinkButton>
      </Row>
    </Panel>
  );
}

type Listed = Outline & { due?: Day };

/** The latest first. */
function homeworksIn(set: readonly Listed[], handIns: readonly Source[]): Listed[] {
  const sent = [...handIns].sort((a, b) => b.at - a.at).flatMap(({ handIn }) => handIn?.homework ?? []);
  const byId = new Map<string, Listed>();
  for (const each of [...set, ...sent]) if (!byId.has(homeworkId(each))) byId.set(homeworkId(each), each);
  return [...byId.values()].sort((a, b) => b.setOn - a.setOn);
}

function writeHomework({ due, ...homework }: Listed): string {
  if (due !== undefined) return homeworkWords('titleAndDue', { title: titleOf(homework), day: writeDue(due) });
  return homework.title ? `${homework.title}, ${writeDay(homework.setOn)}` : titleOf(homework);
}

/** "rounds 1/3; puzzle 0/1", or nothing if all is done. */
function writeShortfall(homework: Outline, done: Done): string {
  return partsOf(homework)
    .filter((part) => Number(done[part]) < amountOf(homework, part))
    .map((part) => `${homeworkWords(`part.${part}`).toLowerCase()} ${Number(done[part])}/${amountOf(homework, part)}`)
    .join('; ');
}
