import type { ComponentChildren } from 'preact';
import type { Homework } from '../../../classroom/homework/homework.ts';
import type { Done } from '../../../learning/sources.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { nameOf } from '../../messages/common.ts';
import { amountOf, type HomeworkPart, partsOf, t, titleOf } from '../../messages/homework.ts';
import { Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import css from './homework.module.css';
import type { OpenWork } from './open-work.ts';

interface Props {
  work: OpenWork;
  addressOf(part: HomeworkPart): string;
  onward: ComponentChildren;
  notices: ComponentChildren;
  children: ComponentChildren;
}

/** How much is left, and the way on. */
export function Checklist({ work, addressOf, onward, notices, children }: Props) {
  const { homework, seat, done, left } = work;
  const name = nameOf(seat);
  return (
    <Page title={titleOf(homework)} width="narrow">
      {notices}
      <Panel>
        <Row class={css.greeting}>
          <Animal animal={seat.animal} />
          <h2>{t('left', { name, count: left.length })}</h2>
        </Row>
        <Parts homework={homework} done={done} addressOf={addressOf} />
        {onward}
      </Panel>
      {children}
    </Page>
  );
}

interface PartsProps {
  homework: Homework;
  done: Done;
  addressOf?(part: HomeworkPart): string;
}

export function Parts({ homework, done, addressOf }: PartsProps) {
  return (
    <Stack as="ul" gap={2} class={css.parts}>
      {partsOf(homework).map((part) => {
        const [count, all] = [Number(done[part]), amountOf(homework, part)];
        const label = t(`part.${part}`);
        return (
          <li key={part}>
            {addressOf && count < all ? <a href={addressOf(part)}>{label}</a> : <b>{label}</b>}
            <progress value={count} max={all} aria-label={label} />
            <span>{count < all ? t('part.some', { count, all }) : `✓ ${t('part.done')}`}</span>
          </li>
        );
      })}
    </Stack>
  );
}
