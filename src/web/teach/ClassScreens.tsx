import { writeCode } from '../../protocol/codes.ts';
import { LinkNotice } from '../online/LinkNotice.tsx';
import { useLine } from '../online/use-line.ts';
import { Switch } from '../parts/Choices.tsx';
import { lazy } from '../parts/lazy.tsx';
import { Page } from '../parts/Page.tsx';
import { go } from '../shell/route.ts';
import { ClassSettings } from './ClassSettings.tsx';
import { forgetClass, type KeptClass } from './classes.ts';
import { Lesson } from './Lesson.tsx';
import { mirrored } from './mirrored.ts';
import { Projector } from './Projector.tsx';
import { ProjectorControls } from './ProjectorControls.tsx';
import type { Teaching } from './teaching.ts';
import { Unopened } from './Unopened.tsx';
import { t } from './words.ts';

const TABS = ['lesson', 'settings', 'report'] as const;
const SCREENS = { lesson: Lesson, settings: ClassSettings, report: lazy(() => import('./report/Report.tsx')) };
const WatchTable = lazy(() => import('./WatchTable.tsx'));

/** All of one class's screens, over one line to the server. With no `place`, the one that is safe to project. */
export function ClassScreens({ kept: { code, secret }, place: [name, number] }: { kept: KeptClass; place: string[] }) {
  const table = name === 'table' && /^\d{1,4}$/.test(number ?? '') ? Number(number) : undefined;
  const { line, ...state } = useLine({ as: 'teacher', secret, table });
  const { picture } = state;

  function forget() {
    forgetClass(code);
    go('/teach', { replace: true });
  }

  if (picture?.view.role !== 'teacher') {
    return (
      <Unopened state={state} gone={t('gone')}>
        <button type="button" onClick={forget}>
          {t('forget')}
        </button>
      </Unopened>
    );
  }

  const { view } = picture;
  const teaching: Teaching = { view, line, secret, now: picture.now };
  if (table !== undefined && picture.game) return <WatchTable {...teaching} table={table} state={state} />;

  const tab = table === undefined ? TABS.find((each) => each === name) : 'lesson';
  if (!tab) {
    return (
      <Projector code={code} projectorKey={view.projectorKey}>
        <ProjectorControls {...teaching} />
      </Projector>
    );
  }

  const Screen = SCREENS[tab];
  return (
    <Page title={t('class', { code: writeCode(code) })} width="wide">
      <nav class="teach-tabs" aria-label={t('teachersView')}>
        {TABS.map((each) => (
          <a key={each} class="button" href={`#/teach/${code}/${each}`} aria-current={each === tab && 'page'}>
            {t(`tab.${each}`)}
          </a>
        ))}
        <a class="button" href={`#/teach/${code}`}>
          {t('tab.projector')}
        </a>
        <Switch label={t('mirrored')} on={mirrored.current.value ?? false} onChange={mirrored.write} />
      </nav>
      <LinkNotice {...state} />
      <Screen {...teaching} />
    </Page>
  );
}
