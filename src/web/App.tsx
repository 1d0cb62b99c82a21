import { signal } from '@preact/signals';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { language } from './messages/catalogue.ts';
import { common } from './messages/common.ts';
import { hasUnsavedWork } from './platform/live-rows.ts';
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
const UnsavedWork = lazy(() => import('./board/players/UnsavedWork.tsx'), {
  meanwhile: () => <p>{common('storage.cannot-save')}</p>,
});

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

  return (
    <>
      <DeviceNotice />
      {crash ? (
        <Trouble message={common('crashed')} />
      ) : screen === 'home' ? (
        <Home />
      ) : screen === 'play' ? (
        <Play />
      ) : (
        <OtherScreen route={route.value} />
      )}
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
  const trouble = troubles.find((each) => each && !dismissed.value.includes(each));
  // This one cannot be dismissed. The plain warning stands in until its code has arrived, which may be never.
  if (hasUnsavedWork.value && trouble !== 'storage.newer') {
    return (
      <Notice
        role="alert"
        gap={2}
        style={{ flexWrap: 'nowrap', padding: '0 var(--space-2)', borderWidth: '0 0 2px', borderRadius: 0 }}
        data-screen-only
      >
        <UnsavedWork />
      </Notice>
    );
  }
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
