import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import type { ProjectorView } from '../../../../protocol/views.ts';
import { CHAIRS } from '../../../../table/players.ts';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { serverEntry } from '../../../client/all-classes.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { useTitle } from '../../../platform/location.ts';
import { classTitle } from '../../../teacher/class/words.ts';
import { Invite } from '../../../teacher/Invite.tsx';
import { Bridge } from '../../../teacher/lessons/Bridge.tsx';
import { Named } from '../../../teacher/Named.tsx';
import type { Give } from '../../../teacher/teaching.ts';
import { Notice, Panel, Row, Stack } from '../../../ui/Layout.tsx';
import { TopBar } from '../../../ui/Page.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { FirstDeal } from './FirstDeal.tsx';
import css from './Projector.module.css';
import { SharedTotals } from './SharedTotals.tsx';
import { Unopened } from './Unopened.tsx';
import { JoinLate, ProjectedHand } from './WholeClass.tsx';
import { t } from './words.ts';

/** With more children than this, names alone fit on the wall. */
const ROOMY = 33;

interface Props {
  code: string;
  projectorKey: string;
  /** Controls, on a device that has the teacher's secret. */
  children?: ComponentChildren;
  give?: Give;
}

/** What the whole room sees. It has a channel of its own, on which the server says nothing private. */
export function Projector({ code, projectorKey, give, children }: Props) {
  const state = useChannel({ as: 'projector', code, key: projectorKey });
  const view = state.snapshot?.view;
  if (view?.role !== 'projector') return <Unopened state={state} gone={t('gone')} />;
  if (view.wholeClass) {
    return (
      <ProjectedHand view={view} game={view.wholeClass} give={give}>
        <LinkNotice {...state} />
        {children}
      </ProjectedHand>
    );
  }

  const bridge = <Bridge planks={view.totals.planks + view.paperPlanks} slim={view.phase !== 'ended'} />;
  return (
    <>
      <TopBar>{children}</TopBar>
      <Stack as="main" class={clsx(css.wall, view.pupils.length > ROOMY && css.dense)}>
        <LinkNotice {...state} />
        <Row gap={2} spread class={css.head}>
          <Heading {...view} />
          {view.phase === 'playing' && !view.locked && <JoinLate code={code} />}
        </Row>
        <Row gap={4} class={css.columns}>
          {view.phase === 'lobby' && <Arrivals {...view}>{bridge}</Arrivals>}
          {view.phase === 'playing' && <Playing {...view} />}
          {view.phase === 'ended' && <SharedTotals totals={view.totals} />}
        </Row>
        {view.phase !== 'lobby' && bridge}
      </Stack>
    </>
  );
}

function Heading({ code, name, phase, paused }: ProjectorView) {
  useTitle(classTitle(serverEntry({ code, name })));
  return (
    <h1 class={clsx(paused && css.paused)} aria-live="polite">
      {name && phase === 'lobby' ? t('room.welcome', { name }) : t(paused ? 'room.paused' : `room.${phase}`)}
    </h1>
  );
}

function Arrivals({ code, locked, pupils, children }: ProjectorView & { children: ComponentChildren }) {
  return (
    <>
      <Panel centred class={css.invite}>
        <Invite code={code} projected />
        {locked && <Notice>{t('room.locked')}</Notice>}
      </Panel>
      <Stack as="section" class={css.crowd} style={{ '--crowd': pupils.length }}>
        <h2 aria-live="polite">{t('joined', { count: pupils.length })}</h2>
        <Row as="ul" gap={2}>
          {pupils.map((player) => (
            <Panel as="li" key={player.id}>
              <Named player={player} />
            </Panel>
          ))}
        </Row>
        {children}
      </Stack>
    </>
  );
}

function Playing({ paused, firstDeal, tables, totals }: ProjectorView) {
  const deal = paused && firstDeal;
  return (
    <>
      {deal ? <FirstDeal pairs={deal} /> : <Tables tables={tables} />}
      <SharedTotals totals={totals} />
    </>
  );
}

function Tables({ tables }: Pick<ProjectorView, 'tables'>) {
  return (
    <Row as="ul" fill gap={2} class={clsx(css.crowd, css.tables)} style={{ '--crowd': tables.length * CHAIRS.length }}>
      {tables.map(({ number, round, rounds, finished, players, waiting }) => (
        <Panel as="li" key={number} gap={1}>
          <h2>{t('table', { number })}</h2>
          <Soft>{finished ? t('finished') : t('round', { round, rounds })}</Soft>
          {[...players.filter((player) => !player.computer), ...waiting].map((player) => (
            <Named key={player.id} player={player} />
          ))}
        </Panel>
      ))}
    </Row>
  );
}
