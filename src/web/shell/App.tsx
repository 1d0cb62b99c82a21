import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { storageTrouble } from '../device/storage.ts';
import { Home } from '../home/Home.tsx';
import { language } from '../messages/catalogue.ts';
import { common } from '../messages/common.ts';
import { lazy, Trouble } from '../parts/lazy.tsx';
import { announcements } from './announce.ts';
import { type Route, route } from './route.ts';

type Screen = ComponentType<{ route: Route }>;

// `NAME.screen.tsx` is the screen at `#/NAME`, and is fetched when it is opened.
const files = {
  ...import.meta.glob<{ default: Screen }>(['../*/*.screen.tsx', '!../online/*', '!../teach/*']),
  ...(import.meta.env.MODE === 'single-file'
    ? {}
    : import.meta.glob<{ default: Screen }>(['../online/*.screen.tsx', '../teach/*.screen.tsx'])),
};
const SCREENS = new Map<string, Screen>([
  ['', Home],
  ...Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.screen\.tsx$/g, ''), lazy(load)] as const),
]);

export function App() {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const { screen } = route.value;
  const Screen = SCREENS.get(screen);

  useLayoutEffect(() => {
    document.documentElement.lang = language.value;
  }, [language.value]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    announcements.value = [];
  }, [screen]);

  if (crash) return <Trouble message={common('crashed')} />;
  return (
    <>
      <StorageNotice />
      {Screen ? <Screen route={route.value} /> : <Home notice={common('noSuchPage')} />}
      <Announcer />
    </>
  );
}

const dismissed = signal<readonly string[]>([]);

function StorageNotice() {
  const trouble = storageTrouble.value;
  // Once is enough: a device that cannot save fails again at every move.
  if (!trouble || dismissed.value.includes(trouble)) return null;
  return (
    <div class="notice" role="alert">
      <p>{common(`storage.${trouble}`)}</p>
      <button
        type="button"
        onClick={() => {
          dismissed.value = [...dismissed.value, trouble];
        }}
      >
        {common('ok')}
      </button>
    </div>
  );
}

function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions" aria-label={common('announcements')}>
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
