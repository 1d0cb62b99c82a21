import { useMemo, useState } from 'preact/hooks';
import { isDueToGo } from '../../../classroom/class.ts';
import { enrolled, MAX_CLASS_SIZE, reported } from '../../../learning/roster.ts';
import { classNamed } from '../../client/all-classes.ts';
import type { StoredClass } from '../../client/browser-classes.ts';
import { changeBrowserClass, deleteBrowserClass, readBrowserClass, unsavedIn } from '../../client/browser-classes.ts';
import { openBrowserClass } from '../../client/browser-keeper.ts';
import { CAN_CHOOSE_FILE, needsSaving } from '../../client/class-home.ts';
import { addressOf } from '../../client/open-class.ts';
import { hasServer } from '../../client/server.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { writes } from '../../platform/database.ts';
import type { Route } from '../../platform/location.ts';
import { go } from '../../platform/location.ts';
import { IS_FROM_FILE } from '../../platform/this-tab.ts';
import { routes } from '../../routes.ts';
import { Confirm } from '../../teacher/Confirm.tsx';
import { ClassPage } from '../../teacher/class/ClassPage.tsx';
import { SaveBar, SaveButton, wordSaved } from '../../teacher/class/Saving.tsx';
import { LoadFailed } from '../../teacher/LoadFailed.tsx';
import { NextLesson } from '../../teacher/lessons/NextLesson.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Panel } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { OpenClassFile } from './OpenClassFile.tsx';
import { WhyNoServer } from './WhyNoServer.tsx';
import { t } from './words.ts';

const MoveToServer = import.meta.env.MODE !== 'single-file' && lazy(() => import('./live/MoveToServer.tsx'));

/** `#/class/ID/…`, a class that this browser keeps. */
export default function BrowserClassScreen({ route }: { route: Route }) {
  const [id = '', ...place] = route.rest;
  return <BrowserClass key={id} id={id} place={place} />;
}

function BrowserClass({ id, place }: { id: string; place: string[] }) {
  const loaded = useLoaded(async () => {
    const kept = await readBrowserClass(id);
    // An empty change erases what was deleted long enough ago, and then the class is loaded again.
    if ([...(kept?.sources.values() ?? [])].some(({ deletedAt }) => isDueToGo(deletedAt, Date.now()))) {
      await changeBrowserClass(id, { type: 'hand-ins', payloads: [] });
    }
    const moved = kept ? undefined : await classNamed(id);
    if (moved) go(addressOf(moved), { replace: true });
    return kept ?? (moved ? undefined : 'gone');
  }, [writes.value]);
  const kept = loaded.value;
  const open = useMemo(() => typeof kept === 'object' && openBrowserClass(kept), [kept]);
  const [isMoving, setMoving] = useState(false);

  if (typeof kept !== 'object' || !open) {
    if (!kept && loaded.stage !== 'failed') return <Loading />;
    return (
      <Page title={t('title')} width="narrow">
        {kept ? <Notice role="alert">{t(IS_FROM_FILE ? 'gone.file' : 'gone')}</Notice> : <LoadFailed {...loaded} />}
        {kept && <OpenClassFile look="primary" big />}
        <LinkButton href={routes.teach()}>{t('yourClasses')}</LinkButton>
      </Page>
    );
  }

  const lesson = (
    <NextLesson open={open} course={kept.course} isMain={!needsSaving(kept)} onDevices={() => setMoving(true)} />
  );
  const isTooLarge = enrolled(kept.children).length > MAX_CLASS_SIZE;
  return (
    <>
      <ClassPage
        open={open}
        place={place}
        parts={{
          whereKept: t(IS_FROM_FILE ? 'kept.file' : 'kept'),
          lesson,
          saving: <SaveBar head={kept} />,
          settings: <Keeping kept={kept} onMove={() => setMoving(true)} />,
        }}
      />
      {isMoving && (
        <Dialog title={t('move')} onClose={() => setMoving(false)}>
          <p>{t('move.about')}</p>
          {isTooLarge && <Notice role="alert">{t('move.tooLarge', { most: MAX_CLASS_SIZE })}</Notice>}
          {!isTooLarge && hasServer.value && MoveToServer && <MoveToServer id={id} />}
          <WhyNoServer />
        </Dialog>
      )}
    </>
  );
}

function Keeping({ kept, onMove }: { kept: StoredClass; onMove(): void }) {
  const [hasFailed, setFailed] = useState(false);
  const erase = () =>
    deleteBrowserClass(kept.id).then(
      () => go(routes.teach(), { replace: true }),
      () => setFailed(true),
    );

  return (
    <>
      {hasFailed && <Notice role="alert">{wordRefusal('other')}</Notice>}
      <Panel as="section">
        <h2>{t('file')}</h2>
        <p>{t(IS_FROM_FILE ? 'file.about.file' : 'file.about')}</p>
        {!needsSaving(kept) && <Soft>{wordSaved(kept)}</Soft>}
        {!needsSaving(kept) && <SaveButton head={kept} look={unsavedIn(kept) && 'primary'} />}
        {kept.saved && CAN_CHOOSE_FILE && <SaveButton head={kept} isNew />}
      </Panel>
      <Panel spread>
        <p>{t('move.why')}</p>
        <Button onClick={onMove}>{t('move')}</Button>
      </Panel>
      <Panel spread>
        <a href={routes.privacy()}>{t('privacy')}</a>
        <Confirm
          look="danger"
          action={t('delete')}
          warning={t('delete.warning', { children: reported(kept.children).length, handIns: kept.sources.size })}
          onConfirm={erase}
        >
          <p>{wordSaved(kept)}</p>
          <SaveButton head={kept} look={unsavedIn(kept) && 'primary'} />
        </Confirm>
      </Panel>
    </>
  );
}
