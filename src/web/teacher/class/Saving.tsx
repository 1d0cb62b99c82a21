import { useState } from 'preact/hooks';
import { writeCode } from '../../../protocol/codes.ts';
import { serverEntry } from '../../client/all-classes.ts';
import type { ClassHead } from '../../client/browser-classes.ts';
import { entryOf, revisionOf, unsavedIn } from '../../client/browser-classes.ts';
import { needsSaving, saveClass } from '../../client/class-home.ts';
import type { KeptClass } from '../../client/classes.ts';
import { writeKey } from '../../client/classes.ts';
import { listOf, writeDate } from '../../messages/catalogue.ts';
import { common } from '../../messages/common.ts';
import { download } from '../../platform/download.ts';
import { linkTo } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, type Looks } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { fileWords } from '../../ui/Share.tsx';
import css from './class.module.css';
import { classTitle, t } from './words.ts';

/** How a class stands to its file, as a sentence. */
export function wordSaved(head: ClassHead): string {
  const unsaved = unsavedIn(head);
  if (!unsaved) return head.saved ? t('saved.on', { date: writeDate(head.saved.at) }) : '';
  const parts = (['handIns', 'children', 'others'] as const).flatMap((kind) =>
    unsaved[kind] > 0 ? t(`saved.${kind}`, { count: unsaved[kind] }) : [],
  );
  return t(head.saved ? 'saved.behind' : 'saved.never', { what: listOf(parts) });
}

/** A way to save a class to its file, and what became of the last try, until the class changes again. */
function useSaving(head: ClassHead) {
  const [last, setLast] = useState<{ file?: string; hasFailed?: boolean; revision: number }>();
  const [isBusy, setBusy] = useState(false);
  const revision = revisionOf(head);

  async function save(isNew = false) {
    if (isBusy) return;
    setBusy(true);
    // After a file that could not be written, the teacher may choose another.
    const saving = saveClass(head.id, fileWords(classTitle(entryOf(head))), { isNew: isNew || last?.hasFailed });
    setLast(
      await saving.then(
        (file) => ({ file, revision }),
        () => ({ hasFailed: true, revision }),
      ),
    );
    setBusy(false);
  }

  const file = last?.revision === revision || !unsavedIn(head) ? last?.file : undefined;
  return { save, isBusy, file, hasFailed: last?.hasFailed, forget: () => setLast(undefined) };
}

/** The class page's main button, for as long as a change is in no file and the browser might forget it. */
export function SaveBar({ head }: { head: ClassHead }) {
  const { save, isBusy, file, hasFailed, forget } = useSaving(head);
  if (!file && !needsSaving(head)) return null;
  return (
    <Notice as="section" class={css.saving} aria-label={t('file')}>
      <p role={hasFailed ? 'alert' : 'status'}>
        {file ? t('saved.as', { file }) : hasFailed ? t('saved.failed') : wordSaved(head)}
      </p>
      <Button look={file ? undefined : 'primary'} once aria-busy={isBusy} onClick={file ? forget : () => save()}>
        {file ? common('ok') : t('save')}
      </Button>
    </Notice>
  );
}

/** With `isNew`, it asks where to save, and that file is the class's from then on. */
export function SaveButton({ head, isNew, ...looks }: Looks & { head: ClassHead; isNew?: boolean }) {
  const { save, isBusy, file, hasFailed } = useSaving(head);
  return (
    <>
      <Button {...looks} once aria-busy={isBusy} onClick={() => save(isNew)}>
        {t(isNew ? 'save.new' : 'save')}
      </Button>
      {hasFailed && <Notice role="alert">{t('saved.failed')}</Notice>}
      {file && <p role="status">{t('saved.as', { file })}</p>}
    </>
  );
}

/** For a server's class, whose key is all that this device has of it. */
export function SaveKeyButton({ kept, ...looks }: Looks & { kept: KeptClass }) {
  const title = classTitle(serverEntry(kept));
  const lines = [title, writeCode(kept.code), writeKey(kept.secret), linkTo(routes.teacher(kept.secret)), ''];
  return (
    <Button
      {...looks}
      once
      onClick={() => download(`one-hundred-${fileWords(title)}-key.txt`, 'text/plain', lines.join('\n'))}
    >
      {t('save.key')}
    </Button>
  );
}
