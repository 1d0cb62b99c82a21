import { signal } from '@preact/signals';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { language } from './messages/catalogue.ts';
import { common } from './messages/common.ts';
import { route } from './platform/location.ts';
import { fileMissing } from './platform/offline/missing-files.ts';
import { storageTrouble } from './platform/storage.ts';
import { Home } from './screens/home/Home.tsx';
import Play from './screens/play/play.screen.tsx';
import { announcements } from './ui/announce.ts';
import { Button } from './ui/Button.tsx';
import { Notice } from './ui/Layout.tsx';
import { lazy, Trouble } from './ui/lazy.tsx';
import { visuallyHidden } from './ui/Text.tsx';

const OtherScreen = lazy(() => import('./OtherScreen.tsx'));

export function App() {
  const [crash, recover] = useErrorBoundary((error) => console.error(error));
  const { screen } = route.value;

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
      {screen === 'home' ? <Home /> : screen === 'play' ? <Play /> : <OtherScreen route={route.value} />}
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
