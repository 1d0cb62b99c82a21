import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { language } from './messages/catalogue.ts';
import { common } from './messages/common.ts';
import { type Route, route } from './platform/location.ts';
import { fileMissing } from './platform/offline/missing-files.ts';
import { storageTrouble } from './platform/storage.ts';
import { type ScreenName, SERVER_SCREENS } from './routes.ts';
import { Home } from './screens/home/Home.tsx';
import Play from './screens/play/play.screen.tsx';
import { announcements } from './ui/announce.ts';
import { Button, LinkButton } from './ui/Button.tsx';
import { Notice } from './ui/Layout.tsx';
import { lazy, Trouble } from './ui/lazy.tsx';
import { Page } from './ui/Page.tsx';
import { visuallyHidden } from './ui/Text.tsx';

type Screen = ComponentType<{ route: Route }>;

const Setup = lazy(() => import('./screens/setup/setup.screen.tsx'));

// The one-file game can have no server, so it leaves their code out.
const SINGLE_FILE = import.meta.env.MODE === 'single-file';

const TeachHub = lazy(() => import('./screens/teach/hub.screen.tsx'));
const HandIns = lazy(() => import('./screens/teach/hand-in.screen.tsx'));
const Join = !SINGLE_FILE && lazy(() => import('./screens/online/join.screen.tsx'));
const Class = !SINGLE_FILE && lazy(() => import('./screens/teach/live/teach.screen.tsx'));

/** All but Home and the board are fetched when they are opened. */
const SCREENS: Record<ScreenName, Screen | false> = {
  home: Home,
  play: Play,
  together: () => <Setup />,
  'real-cards': () => <Setup realCards />,
  learn: lazy(() => import('./screens/learn/learn.screen.tsx')),
  'make-100': lazy(() => import('./screens/make-100/make-100.screen.tsx')),
  facts: lazy(() => import('./screens/facts/facts.screen.tsx')),
  practise: lazy(() => import('./screens/facts/practise.screen.tsx')),
  'whole-class': lazy(() => import('./screens/whole-class/whole-class.screen.tsx')),
  homework: lazy(() => import('./screens/homework/homework.screen.tsx')),
  'set-homework': lazy(() => import('./screens/set-homework/set-homework.screen.tsx')),
  'hand-in': HandIns,
  'hand-ins': HandIns,
  class: lazy(() => import('./screens/teach/class.screen.tsx')),
  print: lazy(() => import('./screens/print/print.screen.tsx')),
  privacy: lazy(() => import('./screens/privacy/privacy.screen.tsx')),
  online: !SINGLE_FILE && lazy(() => import('./screens/online/online.screen.tsx')),
  join: Join,
  card: Join,
  teach: ({ route }) => (route.rest.length > 0 && Class ? <Class route={route} /> : <TeachHub />),
  teacher: !SINGLE_FILE && lazy(() => import('./screens/teach/live/teacher.screen.tsx')),
  projector: !SINGLE_FILE && lazy(() => import('./screens/teach/live/projector.screen.tsx')),
};

/** In another site's frame a teacher could be tricked into a tap, and a pupil's ticket would be kept apart or not at all. */
const NEVER_FRAMED: readonly ScreenName[] = [...SERVER_SCREENS, 'set-homework', 'hand-in', 'hand-ins', 'class'];

function screenFor(name: string): Screen | false {
  if (!Object.hasOwn(SCREENS, name)) return false;
  return window.top !== window && NEVER_FRAMED.includes(name as ScreenName) ? OwnTab : SCREENS[name as ScreenName];
}

function OwnTab() {
  return (
    <Page title={common('ownTab')} width="narrow">
      <LinkButton look="primary" big href={location.href} target="_blank">
        {common('ownTab.open')}
      </LinkButton>
    </Page>
  );
}

export function App() {
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const { screen } = route.value;
  // Mail and chat change the case of a link, and escape its slashes.
  const isDamagedInvite = !Object.hasOwn(SCREENS, screen) && /join/i.test(screen + route.value.rest[0]);
  const Screen = screenFor(isDamagedInvite ? 'join' : screen);

  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
  }, [language.value]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    announcements.value = [];
    if (crash) recover();
  }, [screen]);

  if (crash) return <Trouble message={common('crashed')} />;
  return (
    <>
      <DeviceNotice />
      {Screen ? <Screen route={route.value} /> : <Home notice={common('noSuchPage')} />}
      <Announcer />
    </>
  );
}

const dismissed = signal<readonly string[]>([]);

function DeviceNotice() {
  const troubles = [
    storageTrouble.value && (`storage.${storageTrouble.value}` as const),
    fileMissing.value && 'fileMissing',
  ] as const;
  // Once is enough: a device that cannot save fails again at every move.
  const trouble = troubles.find((each) => each && !dismissed.value.includes(each));
  if (!trouble) return null;
  const reloadHelps = trouble === 'fileMissing' || trouble === 'storage.newer';
  return (
    <Notice role="alert">
      <p>{common(trouble)}</p>
      {reloadHelps && <Button onClick={() => location.reload()}>{common('tryAgain')}</Button>}
      <Button
        onClick={() => {
          dismissed.value = [...dismissed.value, trouble];
        }}
      >
        {common('ok')}
      </Button>
    </Notice>
  );
}

function Announcer() {
  return (
    <div
      class={visuallyHidden}
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label={common('announcements')}
    >
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
