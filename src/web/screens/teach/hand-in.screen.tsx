import { useState } from 'preact/hooks';
import { findHandIns } from '../../../classroom/homework/hand-in.ts';
import { classNamed, hasUsedAClass, usualClass } from '../../client/all-classes.ts';
import { ownHomework } from '../../client/assignments.ts';
import { beginBrowserClass } from '../../client/browser-classes.ts';
import { takeIn } from '../../client/intake.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { teachersAddress } from '../../client/server.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { common } from '../../messages/common.ts';
import type { Route } from '../../platform/location.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { IntakeResult, justOpened } from '../../teacher/class/IntakeResult.tsx';
import { LoadFailed } from '../../teacher/LoadFailed.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Text.tsx';
import { t } from './words.ts';

/** `#/hand-in/PAYLOAD` adds a child's work to its class, and opens that. `#/hand-ins` opens the class last used. */
export default function HandInScreen({ route }: { route: Route }) {
  const link = route.screen === 'hand-in' ? location.hash : undefined;
  return <Opening key={link} link={link} />;
}

function Opening({ link }: { link: string | undefined }) {
  const [isKeptHere, keepHere] = useState(false);
  const loaded = useLoaded(
    async (signal) => {
      const opened = link ? await addHandIn(link, isKeptHere) : { into: await usualClass() };
      if (!opened?.into || signal.aborted) return opened;
      if ('intake' in opened) justOpened.value = opened;
      // A child's work does not stay in the address bar, or come back with Back after it has been deleted.
      go(addressOf(opened.into), { replace: true });
      return undefined;
    },
    [isKeptHere],
  );
  const failed = loaded.stage === 'done' && loaded.value && 'intake' in loaded.value ? loaded.value : undefined;
  if (!failed && loaded.stage !== 'failed') return <Loading />;

  return (
    <Page title={t('notAdded')} width="narrow">
      <LoadFailed {...loaded} />
      <IntakeResult intake={failed?.intake} />
      {failed?.tried && (
        <Button look="primary" onClick={loaded.again}>
          {common('tryAgain')}
        </Button>
      )}
      {failed?.tried === 'server' && <Button onClick={() => keepHere(true)}>{t('keepHere')}</Button>}
      <LinkButton href={routes.teach()}>{t('yourClasses')}</LinkButton>
    </Page>
  );
}

/** Resolves to nothing if the link has gone on to the teacher's own address. */
async function addHandIn(link: string, isKeptHere: boolean) {
  const [handIn] = findHandIns(link).handIns;
  const named = handIn?.homework.class;
  const held = named ? await classNamed(named) : undefined;

  // A laptop's links have its address on the network, and a browser keeps that address's storage apart.
  const isForHere = named ? held !== undefined : hasUsedAClass();
  const home = isForHere ? undefined : await teachersAddress();
  if (home) return void location.replace(home + link);

  let tried: ClassEntry['keeper'] | undefined;
  const intake = await takeIn([{ text: link }], async () => {
    tried = 'browser';
    const meant = held ?? (await (named ? beginBrowserClass(named) : usualClass()));
    const into = isKeptHere ? await beginBrowserClass(meant.id) : meant;
    tried = into.keeper;
    return into;
  });
  // A child who taps their own link must not think that the teacher now has it.
  const own = handIn && (await ownHomework(handIn.work));
  return { intake, own, tried, into: intake.deliveries[0]?.into, isNewClass: named !== undefined && !held };
}
