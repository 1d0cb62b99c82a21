import type { Homework } from '../../../classroom/homework/homework.ts';
import type { Done } from '../../../learning/sources.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { nameOf } from '../../messages/common.ts';
import { amountOf, type HomeworkPart, partsOf, t, titleOf } from '../../messages/homework.ts';
import { hasUnsavedWork } from '../../platform/live-rows.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './homework.module.css';
import type { PartProps } from './parts.tsx';

/** How much is left, and the way on. */
export function Checklist({ work, onward, payload }: PartProps & { payload: string }) {
  const { homework, seat, done, left } = work;
  const name = nameOf(seat);
  return (
    <Page title={titleOf(homework)} width="narrow">
      <Panel>
        <Row class={css.greeting}>
          <Animal animal={seat.animal} />
          <h2>{t('left', { name, count: left.length })}</h2>
        </Row>
        <Parts homework={homework} done={done} addressOf={(part) => routes.homework(payload, part)} />
        {onward}
      </Panel>
      <Row fill>
        <LinkButton href={routes.homework(payload, 'who')}>{t('notMe', { name })}</LinkButton>
        {left.length > 0 && <Button onClick={() => go(routes.homework(payload, 'hand-in'))}>{t('handIn')}</Button>}
      </Row>
      {!hasUnsavedWork.value && <Soft>{t('comeBack')}</Soft>}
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
