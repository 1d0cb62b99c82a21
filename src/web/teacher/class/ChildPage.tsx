import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { merge } from '../../../classroom/class.ts';
import { labelOf } from '../../../learning/names.ts';
import type { Child } from '../../../learning/roster.ts';
import { isListed } from '../../../learning/roster.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { nameOf } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import type { ClassPlace } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { Confirm } from '../Confirm.tsx';
import { LoadFailed } from '../LoadFailed.tsx';
import { Named } from '../Named.tsx';
import { hasAnswered, isPrivate, Private } from '../Private.tsx';
import { ChildRecord } from '../report/ChildSheet.tsx';
import type { Reporting } from '../report/use-report.ts';
import { ChildSources } from './ChildSources.tsx';
import css from './class.module.css';
import { PickChild, RenameForm, SettingsOf } from './fields.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t } from './words.ts';

interface Props extends ClassProps {
  child: OpenClass['children'][number];
  reporting: Reporting;
  /** The tab that it was opened from. From the report, their sheet comes first. */
  tab: ClassPlace;
  /** What only a server can do for them. */
  tools: ComponentChildren;
  onMove(): void;
}

/** All that a teacher can see of one child, and do for them. It prints as their sheet. */
export function ChildPage({ child, reporting, tab, tools, onMove, ...props }: Props) {
  const { open, change } = props;
  const { player, removed = false } = child;
  const name = nameOf(player);
  const row = reporting.value?.report.children.find((each) => each.player.id === player.id);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  if (!hasAnswered()) return null;
  const record = row && <ChildRecord child={row} classId={open.id} period={reporting.value?.words} />;

  return (
    <>
      <Row spread gap={2} data-screen-only>
        <h2 ref={heading} tabIndex={-1}>
          <Named player={player} /> {removed && <Tag>{t('tag.removed')}</Tag>}
        </h2>
        <Row gap={2}>
          <LinkButton href={addressOf(open, tab)}>{t('back')}</LinkButton>
          {row && <Button onClick={() => print()}>{t('child.print')}</Button>}
        </Row>
      </Row>
      <LoadFailed {...reporting} />
      {tab === 'report' && record}
      <Grid column="max(24rem, 40%)" gap={4} class={css.tops} data-screen-only>
        <Panel gap={4}>
          <RenameForm
            label={t('child.name')}
            name={player.name ?? ''}
            letters={MAX_NAME_LENGTH}
            onRename={(typed) => change({ type: 'rename', child: player.id, name: typed }, t('renamed'))}
          />
          {!removed && tools}
          {isPrivate() && <SettingsOf {...props} child={child} />}
          {isPrivate() && open.keeper === 'browser' && <Soft>{t('settings.browser')}</Soft>}
        </Panel>
        <Stack gap={4}>
          <Private>
            <ChildSources {...props} child={child} />
          </Private>
          <Panel>
            <Membership {...props} child={child} name={name} />
            <Button onClick={onMove}>{t('moveChild')}</Button>
          </Panel>
        </Stack>
      </Grid>
      {tab !== 'report' && record}
    </>
  );
}

function Membership({ open, change, child, name }: ClassProps & { child: Child; name: string }) {
  const { id } = child.player;
  const removed = child.removed ?? false;
  const others = open.children.filter(({ player }) => player.id !== id);

  async function mergeInto({ player }: Child) {
    const isMerged = await change(merge(id, player.id), t('merged', { name, into: nameOf(player) }));
    if (isMerged) go(addressOf(open, `child/${player.id}`), { replace: true });
  }

  return (
    <Question name={id} passive>
      <Stack>
        {others.length > 0 && (
          <Stack gap={1}>
            <PickChild label={t('merge.who', { name })} among={others} action={t('merge')} onPick={mergeInto} />
            <Soft>{t('merge.means', { name })}</Soft>
          </Stack>
        )}
        {!removed && !isListed(child) && child.player.name && (
          <Button
            onClick={() =>
              change({ type: 'list', entries: [{ id, name: labelOf(child.player) }] }, t('listed', { name }))
            }
          >
            {t('child.list')}
          </Button>
        )}
        <Row fill gap={2}>
          <Button
            once
            onClick={() =>
              change(
                { type: 'remove', child: id, removed: !removed },
                t(removed ? 'letBack.done' : 'remove.done', { name }),
              )
            }
          >
            {t(removed ? 'letBack' : 'remove')}
          </Button>
          <Confirm
            look="danger"
            action={t('erase')}
            warning={t('erase.warning', { name })}
            onConfirm={() => change({ type: 'erase', child: id }, t('erase.done'))}
          />
        </Row>
      </Stack>
    </Question>
  );
}
