import { useState } from 'preact/hooks';
import { isFuller } from '../../../classroom/homework/hand-in.ts';
import { homeworkId } from '../../../classroom/homework/homework.ts';
import { enrolled, isListed } from '../../../learning/roster.ts';
import type { Done, Outline, Source } from '../../../learning/sources.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName } from '../../messages/common.ts';
import { amountOf, t as homeworkWords, partsOf, titleOf, writeDay } from '../../messages/homework.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import { unbrokenName } from '../Named.tsx';
import { isPrivate } from '../Private.tsx';
import css from './class.module.css';
import { t } from './words.ts';

const STAGES = ['missing', 'partly', 'finished'] as const;

/** For one homework: who has not handed it in, who has done part, and who has finished. */
export function WhoHandedIn({ open, handIns }: { open: OpenClass; handIns: Source[] | undefined }) {
  const [chosen, choose] = useState<string>();
  const homeworks = homeworksIn(handIns ?? []);
  const homework = homeworks.find((each) => homeworkId(each) === chosen) ?? homeworks[0];
  const fullestFirst = (handIns ?? [])
    .filter(({ handIn }) => homework && handIn?.homework && homeworkId(handIn.homework) === homeworkId(homework))
    .sort((a, b) => Number(isFuller(b, a)) - Number(isFuller(a, b)));
  const rows = byName(enrolled(open.children)).map((child) => {
    const { handIn } = fullestFirst.find((source) => source.child === child.player.id) ?? {};
    const short = handIn?.homework && handIn.done ? writeShortfall(handIn.homework, handIn.done) : '';
    const stage = handIn ? (short ? 'partly' : 'finished') : 'missing';
    return { name: unbrokenName(child.player), stage, short, leftOut: handIn?.leftOut };
  });
  const shortened = rows.filter(({ leftOut }) => leftOut).map(({ name }) => name);
  const count = rows.filter(({ stage }) => stage !== 'missing').length;

  return (
    <Panel as="section" gap={2}>
      <h2>{homework ? t('homework.in', { count, all: rows.length }) : t('homework')}</h2>
      {handIns && !homework && <p>{t('homework.none')}</p>}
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
                  <b>{t(`stage.${stage}`)}</b> <Verbatim>{names.join(', ')}</Verbatim>
                </p>
              )
            );
          })}
          {shortened.length > 0 && <Soft>{t('shortened', { names: listOf(shortened) })}</Soft>}
        </>
      )}
      {homework && !open.children.some(isListed) && <Soft>{t('noList')}</Soft>}
      <Row class={css.foot} data-screen-only>
        <LinkButton big href={routes['set-homework']({ class: open.id })}>
          {t('setHomework')}
        </LinkButton>
      </Row>
    </Panel>
  );
}

/** The latest first. */
function homeworksIn(handIns: readonly Source[]): Outline[] {
  const outlines = [...handIns].sort((a, b) => b.at - a.at).flatMap(({ handIn }) => handIn?.homework ?? []);
  return [...new Map(outlines.map((each) => [homeworkId(each), each])).values()].sort((a, b) => b.setOn - a.setOn);
}

const writeHomework = (homework: Outline) =>
  homework.title ? `${homework.title}, ${writeDay(homework.setOn)}` : titleOf(homework);

/** "rounds 1/3; puzzle 0/1", or nothing if all is done. */
function writeShortfall(homework: Outline, done: Done): string {
  return partsOf(homework)
    .filter((part) => Number(done[part]) < amountOf(homework, part))
    .map((part) => `${homeworkWords(`part.${part}`).toLowerCase()} ${Number(done[part])}/${amountOf(homework, part)}`)
    .join('; ');
}
