import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { findLinks, type ScreenName } from '../classroom/links.ts';
import { page } from './messages/page.ts';
import { go, type Route } from './platform/location.ts';
import { SERVER_SCREENS } from './routes.ts';
import { Home } from './screens/home/Home.tsx';
import { LinkButton } from './ui/Button.tsx';
import { lazy } from './ui/lazy.tsx';
import { Page } from './ui/Page.tsx';

type Screen = ComponentType<{ route: Route }>;
type OtherName = Exclude<ScreenName, 'home' | 'play'>;

const Setup = lazy(() => import('./screens/setup/setup.screen.tsx'));

// The one-file game can have no server, so it leaves their code out.
const SINGLE_FILE = import.meta.env.MODE === 'single-file';

const TeachHub = lazy(() => import('./screens/teach/hub.screen.tsx'));
const HandIns = lazy(() => import('./screens/teach/hand-in.screen.tsx'));
const Join = !SINGLE_FILE && lazy(() => import('./screens/online/join.screen.tsx'));
const Class = !SINGLE_FILE && lazy(() => import('./screens/teach/live/teach.screen.tsx'));

/** Each is fetched when it is opened. */
const SCREENS: Record<OtherName, Screen | false> = {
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
  lessons: lazy(() => import('./screens/lessons/lessons.screen.tsx')),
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
  return window.top !== window && NEVER_FRAMED.includes(name as ScreenName) ? OwnTab : SCREENS[name as OtherName];
}

function OwnTab() {
  return (
    <Page title={page('ownTab')} width="narrow">
      <LinkButton look="primary" big href={location.href} target="_blank">
        {page('ownTab.open')}
      </LinkButton>
    </Page>
  );
}

/** Any screen but Home and the board. Even the list of them is more than the first deal needs. */
export default function OtherScreen({ route }: { route: Route }) {
  // No screen sees a damaged link: the address is mended first.
  const mended = findLinks(location.hash)[0]?.hash ?? location.hash;
  const isDamaged = mended !== location.hash;
  useLayoutEffect(() => (isDamaged ? go(mended, { replace: true }) : undefined), [route]);
  if (isDamaged) return null;
  const Screen = screenFor(route.screen);
  return Screen ? <Screen route={route} /> : <Home notice={page('noSuchPage')} />;
}
