import { useState } from 'preact/hooks';
import { serverEntry } from '../../client/all-classes.ts';
import { entryOf, listBrowserClasses, readBrowserClass, unsavedIn } from '../../client/browser-classes.ts';
import { keptClasses } from '../../client/classes.ts';
import { writeProgressFile } from '../../client/facts/progress-file.ts';
import { players } from '../../client/players.ts';
import { savedGame } from '../../client/saved-game.ts';
import { tickets } from '../../client/tickets.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { countRows, writes } from '../../platform/database.ts';
import { download } from '../../platform/download.ts';
import { deleteEverything, setAsideData } from '../../platform/stored-data.ts';
import { routes } from '../../routes.ts';
import { SaveButton, SaveKeyButton, wordSaved } from '../../teacher/class/Saving.tsx';
import { classTitle } from '../../teacher/class/words.ts';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice, Stack } from '../../ui/Layout.tsx';
import css from './privacy.module.css';
import { t } from './words.ts';

const NAMES_LISTED = 8;

export function DeleteEverything() {
  const [stage, setStage] = useState<'asking' | 'failed'>();

  async function wipe() {
    try {
      await deleteEverything();
    } catch {
      return setStage('failed');
    }
    // The page still holds what it had read, and would write it back.
    history.replaceState(null, '', routes.privacy('deleted'));
    location.reload();
  }

  return (
    <>
      <Button look="danger" onClick={() => setStage('asking')}>
        {t('delete')}
      </Button>
      {stage === 'failed' && <Notice role="alert">{t('delete.failed')}</Notice>}
      {stage === 'asking' && <Ask onAgree={wipe} onClose={() => setStage(undefined)} />}
    </>
  );
}

async function readDatabase() {
  const heads = await listBrowserClasses();
  const classes = await Promise.all(
    heads.map(async (head) => ({ head, handIns: (await readBrowserClass(head.id))?.sources.size ?? 0 })),
  );
  const count = (name: Parameters<typeof countRows>[0]) => countRows(name).catch(() => 0);
  return { classes, homework: await count('assignments'), unsent: await count('unsent') };
}

/** Names and counts all that would go, each with the way to keep it. It does not ask until it can. */
function Ask({ onAgree, onClose }: { onAgree(): void; onClose(): void }) {
  const { value, stage } = useLoaded(readDatabase, [writes.value]);
  if (!value && stage === 'loading') return null;
  const { classes = [], homework = 0, unsent = 0 } = value ?? {};
  const everyone = players();
  const names = everyone.slice(0, NAMES_LISTED).map(nameOf);
  if (everyone.length > NAMES_LISTED) names.push(t('going.more', { count: everyone.length - NAMES_LISTED }));
  const counts = {
    unsent,
    homework,
    game: Number(savedGame.current.value !== undefined),
    tickets: tickets().length,
    aside: setAsideData().length,
  };
  const rest = (['unsent', 'homework', 'game', 'tickets', 'aside'] as const).flatMap((kind) =>
    counts[kind] > 0 ? t(`going.${kind}`, { count: counts[kind] }) : [],
  );
  const saveProgress = () => download('one-hundred-facts.json', 'application/json', writeProgressFile(everyone));

  return (
    <AreYouSure
      title={t('delete.ask')}
      warning={t('delete.warning')}
      yes={t('delete.yes')}
      action={onAgree}
      onClose={onClose}
    >
      {stage === 'failed' && <Notice role="alert">{t('going.unread')}</Notice>}
      <Stack as="ul" gap={2} class={css.going}>
        {classes.map(({ head, handIns }) => (
          <Stack as="li" gap={2} key={head.id}>
            <p>
              <b translate={false}>{classTitle(entryOf(head))}:</b>{' '}
              {t('going.class', { children: head.count, handIns })} {wordSaved(head)}
            </p>
            <SaveButton head={head} look={unsavedIn(head) && 'primary'} />
          </Stack>
        ))}
        {keptClasses().map((kept) => (
          <Stack as="li" gap={2} key={kept.code}>
            <p>
              <b translate={false}>{classTitle(serverEntry(kept))}:</b> {t('going.key')}
            </p>
            <SaveKeyButton kept={kept} />
          </Stack>
        ))}
        {everyone.length > 0 && (
          <Stack as="li" gap={2}>
            <p>{t('going.players', { count: everyone.length, names: listOf(names) })}</p>
            <Button once onClick={saveProgress}>
              {t('going.players.save')}
            </Button>
          </Stack>
        )}
        <li>
          {rest.length > 0 && `${listOf(rest)}. `}
          {t('going.choices')}
        </li>
      </Stack>
    </AreYouSure>
  );
}
