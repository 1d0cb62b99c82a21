import { useMemo, useState } from 'preact/hooks';
import { writeClassFile } from '../../../classroom/class-file.ts';
import { reported } from '../../../learning/roster.ts';
import { classNamed } from '../../client/all-classes.ts';
import type { StoredClass } from '../../client/browser-classes.ts';
import {
  deleteBrowserClass,
  entryOf,
  noteSaved,
  readBrowserClass,
  readWholeClass,
} from '../../client/browser-classes.ts';
import { openBrowserClass } from '../../client/browser-keeper.ts';
import { addressOf } from '../../client/open-class.ts';
import { hasServer } from '../../client/server.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { writeDate } from '../../messages/catalogue.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { writes } from '../../platform/database.ts';
import { download } from '../../platform/download.ts';
import type { Route } from '../../platform/location.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Confirm } from '../../teacher/Confirm.tsx';
import { ClassPage } from '../../teacher/class/ClassPage.tsx';
import { classTitle } from '../../teacher/class/words.ts';
import { LoadFailed } from '../../teacher/LoadFailed.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Panel, Row } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { fileWords } from '../../ui/Share.tsx';
import { Loading } from '../../ui/Text.tsx';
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
        {kept ? <Notice role="alert">{t('gone')}</Notice> : <LoadFailed {...loaded} />}
        <LinkButton href={routes.teach()}>{t('yourClasses')}</LinkButton>
      </Page>
    );
  }

  const lesson = (
    <Panel as="section" gap={2}>
      <h2>{t('lesson')}</h2>
      <p>{t('start.projector.about')}</p>
      <Row fill style={{ marginTop: 'auto' }}>
        <LinkButton look="primary" big href={routes['whole-class']()}>
          {t('wholeClass')}
        </LinkButton>
        <Button big onClick={() => setMoving(true)}>
          {t('start.devices')}
        </Button>
      </Row>
    </Panel>
  );
  const whereKept = `${t('kept')} · ${wordSaved(kept)}`;
  return (
    <>
      <ClassPage
        open={open}
        place={place}
        parts={{ whereKept, lesson, settings: <Keeping kept={kept} onMove={() => setMoving(true)} /> }}
      />
      {isMoving && (
        <Dialog title={t('move')} onClose={() => setMoving(false)}>
          <p>{t('move.about')}</p>
          {hasServer.value && MoveToServer && <MoveToServer id={id} />}
          <WhyNoServer />
        </Dialog>
      )}
    </>
  );
}

function wordSaved({ saved, revision }: StoredClass): string {
  if (!saved) return t('saved.never');
  if (saved.revision !== revision) return t('saved.changed');
  const date = writeDate(saved.at);
  return date === writeDate(Date.now()) ? t('saved.today') : t('saved.on', { date });
}

function Keeping({ kept, onMove }: { kept: StoredClass; onMove(): void }) {
  const [hasFailed, setFailed] = useState(false);
  const attempt = (work: () => Promise<void>) => () =>
    work().then(
      () => setFailed(false),
      () => setFailed(true),
    );

  async function save() {
    const { revision, ...file } = await readWholeClass(kept.id);
    // Sweden writes a date as 2026-03-31, which sorts.
    const name = `one-hundred-${fileWords(classTitle(entryOf(kept)))}-${new Date().toLocaleDateString('sv')}.json`;
    download(name, 'application/json', writeClassFile(file));
    // A browser too full to note this has still given the file.
    await noteSaved(kept.id, revision).catch(() => {});
  }

  async function erase() {
    await deleteBrowserClass(kept.id);
    go(routes.teach(), { replace: true });
  }

  return (
    <>
      {hasFailed && <Notice role="alert">{wordRefusal('other')}</Notice>}
      <Panel as="section">
        <h2>{t('file')}</h2>
        <p>{t('file.about')}</p>
        <Button look="primary" once onClick={attempt(save)}>
          {t('save')}
        </Button>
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
          onConfirm={attempt(erase)}
        />
      </Panel>
    </>
  );
}
