import { useEffect, useState } from 'preact/hooks';
import { writeCode } from '../../../../protocol/codes.ts';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { noteUsed, serverEntry } from '../../../client/all-classes.ts';
import type { KeptClass } from '../../../client/classes.ts';
import { forgetClass, keysAreStored, noteClassName } from '../../../client/classes.ts';
import { openServerClass } from '../../../client/server-keeper.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import type { KeeperParts } from '../../../teacher/class/ClassPage.tsx';
import { ClassPage } from '../../../teacher/class/ClassPage.tsx';
import { SaveKeyButton } from '../../../teacher/class/Saving.tsx';
import { onOneLine } from '../../../teacher/Named.tsx';
import { hasAnswered, isPrivate } from '../../../teacher/Private.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { underAliases } from '../../../teacher/teaching.ts';
import { useOrders } from '../../../teacher/use-orders.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Layout.tsx';
import { lazy } from '../../../ui/lazy.tsx';
import { Loading } from '../../../ui/Text.tsx';
import { Claims } from './Claims.tsx';
import { ClassSettings } from './ClassSettings.tsx';
import { ClassKey, LoginCards } from './Printouts.tsx';
import { Projector } from './Projector.tsx';
import { ProjectorControls } from './ProjectorControls.tsx';
import { PupilTags, PupilTools } from './PupilTools.tsx';
import { Session } from './Session.tsx';
import { Unopened } from './Unopened.tsx';
import { t } from './words.ts';

const WatchTable = lazy(() => import('./WatchTable.tsx'));

/** A class on the server, over one channel. With no `place`, the page that is safe to project. */
export function ServerClass({ kept, place }: { kept: KeptClass; place: string[] }) {
  const { code, secret } = kept;
  const [name, number] = place;
  const table = name === 'table' && /^\d{1,4}$/.test(number ?? '') ? Number(number) : undefined;
  const { channel, ...state } = useChannel({
    as: 'teacher',
    secret,
    table,
    timezoneOffset: new Date().getTimezoneOffset(),
  });
  const { snapshot } = state;
  const { give, refusal, reason } = useOrders(channel, place.join());
  const [deletion, setDeletion] = useState<'asked' | 'done'>();
  // News that the class has gone comes before the reply, which says whether the server's disk was wiped.
  const isGone = deletion === 'done' || reason === 'not-erased' || (snapshot?.view.role === 'outside' && !deletion);

  useEffect(() => noteUsed(serverEntry({ code })), []);
  useEffect(() => {
    if (snapshot?.view.role === 'teacher') noteClassName(code, snapshot.view.name);
  }, [snapshot?.view]);
  useEffect(() => {
    if (isGone) forget();
  }, [isGone]);

  function forget() {
    forgetClass(code);
    go(routes.teach(), { replace: true, state: reason });
  }

  async function deleteClass() {
    setDeletion('asked');
    setDeletion((await give({ type: 'delete' })) ? 'done' : undefined);
  }

  if (snapshot?.view.role !== 'teacher') {
    if (deletion) return <Loading />;
    return (
      <Unopened state={state} gone={t('gone')}>
        <Button onClick={forget}>{t('forget')}</Button>
      </Unopened>
    );
  }

  const { view } = snapshot;
  const open = openServerClass(view, secret);
  const hidesNames = !view.namesAllowed && !isPrivate();
  const teaching: Teaching = { view: hidesNames ? underAliases(view) : view, channel, give, secret, now: snapshot.now };
  if (table !== undefined && snapshot.game && hasAnswered())
    return <WatchTable {...teaching} table={table} state={state} />;
  const unstoredKey = !keysAreStored.value && (
    <Notice role="alert">
      <p>{t('key.unstored')}</p>
      <SaveKeyButton kept={{ ...kept, name: view.name }} look="primary" />
    </Notice>
  );
  if (!name) {
    return (
      <Projector code={code} projectorKey={view.projectorKey} give={give}>
        <ProjectorControls {...teaching} open={open} />
        {refusal}
        {unstoredKey}
      </Projector>
    );
  }

  const pupilOf = (id: string) => view.pupils.filter(({ player }) => player.id === id);
  const parts: KeeperParts = {
    whereKept: t('kept.where', { code: onOneLine(writeCode(code)) }),
    hidesNames,
    lesson: <Session open={open} {...teaching} />,
    settings: <ClassSettings {...teaching} onDelete={deleteClass} />,
    tools: <LinkButton href={routes.teach(code)}>{t('projector')}</LinkButton>,
    notices: (
      <>
        <LinkNotice {...state} />
        {refusal}
        {unstoredKey}
        {hasAnswered() && <Claims {...teaching} />}
      </>
    ),
    page: name === 'cards' ? <LoginCards {...teaching} /> : name === 'key' && <ClassKey {...teaching} />,
    tagsOf: (id) => pupilOf(id).map((pupil) => <PupilTags key={id} {...pupil} />),
    toolsFor: (id) => pupilOf(id).map((pupil) => <PupilTools key={id} {...teaching} pupil={pupil} />),
  };
  return <ClassPage open={open} place={place} parts={parts} />;
}
