import { useEffect } from 'preact/hooks';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { forgetClass, type KeptClass, noteClassName } from '../../../client/classes.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { AskFirst, mirrored } from '../../../teacher/Private.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Choices.tsx';
import { Row } from '../../../ui/Layout.tsx';
import { lazy } from '../../../ui/lazy.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Claims } from './Claims.tsx';
import { ClassSettings } from './ClassSettings.tsx';
import css from './Lesson.module.css';
import { Lesson } from './Lesson.tsx';
import { ClassKey, LoginCards } from './Printouts.tsx';
import { Projector } from './Projector.tsx';
import { ProjectorControls } from './ProjectorControls.tsx';
import { classTitle, type Teaching } from './teaching.ts';
import { Unopened } from './Unopened.tsx';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

const TABS = ['lesson', 'settings', 'report'] as const;
const PAGES = [...TABS, 'cards', 'key'] as const;
const SCREENS = {
  lesson: Lesson,
  settings: ClassSettings,
  cards: LoginCards,
  key: ClassKey,
  report: lazy(() => import('../report/ClassReport.tsx')),
};
const WatchTable = lazy(() => import('./WatchTable.tsx'));

/** All of one class's screens, over one channel to the server. With no `place`, the one that is safe to project. */
export function ClassScreens({ kept: { code, secret }, place: [name, number] }: { kept: KeptClass; place: string[] }) {
  const table = name === 'table' && /^\d{1,4}$/.test(number ?? '') ? Number(number) : undefined;
  const { channel, ...state } = useChannel({
    as: 'teacher',
    secret,
    table,
    timezoneOffset: new Date().getTimezoneOffset(),
  });
  const { snapshot } = state;
  const { give, refusal } = useOrders(channel);

  useEffect(() => {
    if (snapshot?.view.role === 'teacher') noteClassName(code, snapshot.view.name);
    // It has been deleted, here or on another device.
    if (snapshot?.view.role === 'outside') forget();
  }, [snapshot?.view]);

  function forget() {
    forgetClass(code);
    go(routes.teach(), { replace: true });
  }

  if (snapshot?.view.role !== 'teacher') {
    return (
      <Unopened state={state} gone={t('gone')}>
        <Button onClick={forget}>{t('forget')}</Button>
      </Unopened>
    );
  }

  const { view } = snapshot;
  const teaching: Teaching = { view, channel, secret, now: snapshot.now };
  const hasAnswered = mirrored.current.value !== undefined;
  if (table !== undefined && snapshot.game && hasAnswered)
    return <WatchTable {...teaching} table={table} state={state} />;

  const tab = table === undefined ? PAGES.find((each) => each === name) : 'lesson';
  if (!tab) {
    return (
      <Projector code={code} projectorKey={view.projectorKey} give={give}>
        {refusal}
        <ProjectorControls {...teaching} />
      </Projector>
    );
  }

  const Screen = SCREENS[tab];
  return (
    <Page title={classTitle(view)} width="wide">
      <Row as="nav" spread data-screen-only aria-label={t('teachersView')}>
        <Row gap={2} class={css.tabs}>
          {TABS.map((each) => (
            <LinkButton key={each} href={routes.teach(code, each)} aria-current={each === tab && 'page'}>
              {t(`tab.${each}`)}
            </LinkButton>
          ))}
          <LinkButton href={routes.teach(code)}>{t('tab.projector')}</LinkButton>
        </Row>
        {hasAnswered && <Switch label={t('mirrored')} on={mirrored.current.value ?? false} onChange={mirrored.write} />}
      </Row>
      <LinkNotice {...state} />
      <AskFirst>
        <Claims {...teaching} />
        <Screen {...teaching} />
      </AskFirst>
    </Page>
  );
}
