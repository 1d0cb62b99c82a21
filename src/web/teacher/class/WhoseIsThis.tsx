import { useState } from 'preact/hooks';
import { giveTo, setDeleted } from '../../../classroom/class.ts';
import { homeworkId } from '../../../classroom/homework/homework.ts';
import type { Child } from '../../../learning/roster.ts';
import { childrenLike } from '../../../learning/roster.ts';
import type { Source } from '../../../learning/sources.ts';
import { waitingHandIns } from '../../../learning/sources.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { titleOf } from '../../messages/homework.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft, Tag, Verbatim } from '../../ui/Text.tsx';
import { Private } from '../Private.tsx';
import css from './class.module.css';
import { PickChild } from './fields.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t, writeWhen } from './words.ts';

type Props = ClassProps & { handIns: Source[] };

/** Asks about the hand-ins that could be more than one child's, one sender at a time. */
export function WhoseIsThis(props: Props) {
  const [waiting, ...later] = waitingHandIns(props.handIns);
  const latest = waiting?.at(-1);
  if (!waiting || !latest) return null;
  return (
    <Panel as="section" gap={2} data-screen-only>
      <Row spread>
        <h2>{t('whose')}</h2>
        {later.length > 0 && <Tag gold>{t('whose.more', { count: later.length })}</Tag>}
      </Row>
      <Private>
        {/* The next sender's buttons come up under the finger. */}
        <Question name={latest.id} passive>
          <Sender key={latest.id} {...props} waiting={waiting} latest={latest} />
        </Question>
      </Private>
    </Panel>
  );
}

function Sender({ open, change, handIns, waiting, latest }: Props & { waiting: Source[]; latest: Source }) {
  const [isChoosing, setChoosing] = useState(false);
  // One id however often the button is pressed, so one child.
  const [newcomer] = useState(newId);
  const { name = '', device, handIn } = latest;
  const ids = waiting.map(({ id }) => id);
  const holds = (test: (source: Source) => unknown) => (child: Child) =>
    handIns.some((source) => source.child === child.player.id && test(source));
  const namesOf = (children: Child[]) => listOf(children.map(({ player }) => nameOf(player)));

  const users = open.children.filter(
    holds((source) => source.device === device || source.device === handIn?.formerDevice),
  );
  const likely = byName([...new Set([...childrenLike(name, open.children).map(({ child }) => child), ...users])]);
  const idOf = (source: Source) => source.handIn?.homework && homeworkId(source.handIn.homework);
  const done = likely.filter(holds((source) => idOf(source) === idOf(latest)));
  const about = {
    name,
    when: writeWhen(latest.at),
    sums: waiting.reduce((all, each) => all + (each.handIn?.sums ?? 0), 0),
  };
  const give = ({ player }: Child) =>
    change(giveTo({ id: player.id }, ids), t('whose.given', { name, to: nameOf(player) }));

  return (
    <Stack>
      <p>
        {users.length > 0 ? t('whose.shared', { ...about, names: namesOf(users) }) : t('whose.new', about)}{' '}
        {waiting.length > 1 && t('whose.several', { count: waiting.length })}
      </p>
      {handIn?.homework && <Soft>{titleOf(handIn.homework)}</Soft>}
      <Row gap={2} class={css.foot}>
        {likely.map((child) => (
          <Button key={child.player.id} onClick={() => give(child)}>
            <Verbatim>{nameOf(child.player)}</Verbatim>
          </Button>
        ))}
        <Button onClick={() => change(giveTo({ id: newcomer, name }, ids), t('whose.added', { name }))}>
          {t('someoneNew')}
        </Button>
      </Row>
      {done.length > 0 && <Soft>{t('whose.already', { names: namesOf(done), count: done.length })}</Soft>}
      {isChoosing ? (
        <PickChild label={t('whose.other')} among={open.children} action={t('whose.give')} onPick={give} />
      ) : (
        <Row gap={4}>
          <Button look="quiet" onClick={() => setChoosing(true)}>
            {t('whose.other')}
          </Button>
          <Button look="quiet" onClick={() => change(setDeleted(waiting, true), t('whose.deleted', { name }))}>
            {t('source.delete')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
