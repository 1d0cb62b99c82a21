import { useState } from 'preact/hooks';
import { findHandIns } from '../../../classroom/homework/hand-in.ts';
import { allClasses, classNamed, hasUsedAClass, usualClass } from '../../client/all-classes.ts';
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
import { IS_FROM_FILE } from '../../platform/this-tab.ts';
import { routes } from '../../routes.ts';
import { FOR_HAND_INS, IntakeResult, justOpened } from '../../teacher/class/IntakeResult.tsx';
import { classTitle } from '../../teacher/class/words.ts';
import { LoadFailed } from '../../teacher/LoadFailed.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Text.tsx';
import { OpenClassFile } from './OpenClassFile.tsx';
import { t } from './words.ts';

/** `#/hand-in/PAYLOAD` adds a child's work to its class, and opens that. `#/hand-ins` opens the class last used. */
export default function HandInScreen({ route }: { route: Route }) {
  const link = route.screen === 'hand-in' ? location.hash : undefined;
  return <Opening key={link} link={link} />;
}

/** Where the teacher has said that a hand-in goes: to a class, or to one that this browser has or begins. */
type Choice = ClassEntry | 'here';

function Opening({ link }: { link: string | undefined }) {
  const [choice, choose] = useState<Choice>();
  const loaded = useLoaded(
    async (signal) => {
      const opened = link ? await addHandIn(link, choice) : { into: await usualClass() };
      if (!opened?.into || signal.aborted) return opened;
      if ('intake' in opened) justOpened.value = opened;
      // A child's work does not stay in the address bar, or come back with Back after it has been deleted.
      go(addressOf(opened.into), { replace: true, state: link ? undefined : FOR_HAND_INS });
      return undefined;
    },
    [choice],
  );
  if (link && loaded.stage === 'done' && loaded.value && 'others' in loaded.value)
    return <WhichClass link={link} others={loaded.value.others ?? []} onChoose={choose} />;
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
      {failed?.tried === 'server' && <Button onClick={() => choose('here')}>{t('keepHere')}</Button>}
      <LinkButton href={routes.teach()}>{t('yourClasses')}</LinkButton>
    </Page>
  );
}

/** A local file's new tab has no class. One begun here unasked would hold a single hand-in, and be saved over the real one. */
function WhichClass({
  link,
  others,
  onChoose,
}: {
  link: string;
  others: ClassEntry[];
  onChoose(choice: Choice): void;
}) {
  return (
    <Page title={t('which')} width="narrow">
      <Panel>
        <p>{t('which.about')}</p>
        <OpenClassFile look="primary" big onOpen={onChoose} />
        {others.map((entry) => (
          <Button key={entry.id} onClick={() => onChoose(entry)}>
            {t('which.add', { name: classTitle(entry) })}
          </Button>
        ))}
        <Button onClick={() => onChoose('here')}>{t('which.begin')}</Button>
      </Panel>
      <Panel>
        <CopyLink label={t('which.elsewhere')} link={link} action={t('which.copy')} />
      </Panel>
    </Page>
  );
}

/** Resolves to nothing if the link has gone on to the teacher's own address. */
async function addHandIn(link: string, choice: Choice | undefined) {
  const [handIn] = findHandIns(link).handIns;
  const named = handIn?.homework.class;
  const held = named ? await classNamed(named) : undefined;

  // A child who taps their own link must not think that the teacher now has it.
  const own = handIn && (await ownHomework(handIn.work).catch(() => undefined));
  if (IS_FROM_FILE && handIn && !held && !own && !choice) {
    const others = await allClasses();
    if (named || others.length === 0) return { others, into: undefined };
  }

  // A laptop's links have its address on the network, and a browser keeps that address's storage apart.
  const isForHere = named ? held !== undefined : hasUsedAClass();
  const home = isForHere ? undefined : await teachersAddress();
  if (home) return void location.replace(home + link);

  let tried: ClassEntry['keeper'] | undefined;
  const intake = await takeIn([{ text: link }], async () => {
    tried = 'browser';
    const chosen = held ?? (choice === 'here' ? undefined : choice);
    const meant = chosen ?? (await (named ? beginBrowserClass(named) : usualClass()));
    const into = choice === 'here' ? await beginBrowserClass(meant.id) : meant;
    tried = into.keeper;
    return into;
  });
  return { intake, own, tried, into: intake.deliveries[0]?.into, isNewClass: named !== undefined && !held && !choice };
}
