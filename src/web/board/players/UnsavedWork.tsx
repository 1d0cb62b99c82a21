import { useEffect, useState } from 'preact/hooks';
import { saveUnsavedWork, unsavedWork } from '../../client/work-file.ts';
import { listOf } from '../../messages/catalogue.ts';
import { common } from '../../messages/common.ts';
import { failedWrites } from '../../platform/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Layout.tsx';
import css from './players.module.css';
import { t } from './words.ts';

/** Names what the device has refused to save, and offers it as a file. It is one line, to leave the game its room. */
export default function UnsavedWork() {
  const { homework, players, sources, puzzles, unsent, game } = unsavedWork();
  const kinds = [
    homework.length > 0 && t('unsaved.homework'),
    unsent.length > 0 && t('unsaved.answers'),
    players.length + sources.length + puzzles.length > 0 && t('unsaved.facts'),
    game && t('unsaved.game'),
  ].filter((kind) => typeof kind === 'string');
  const [open, setOpen] = useState(false);
  const [hasRetried, setRetried] = useState(false);
  // Every failed write replaces `failedWrites`, so a file is up to date for as long as that stays the same.
  const [saved, setSaved] = useState<{ file: string; at: unknown }>();
  const isInFile = saved?.at === failedWrites.value;

  useEffect(() => {
    if (isInFile) return undefined;
    const askFirst = (leaving: Event) => leaving.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isInFile]);

  async function save() {
    const at = failedWrites.peek();
    setSaved({ file: await saveUnsavedWork(), at });
    setRetried(false);
    setOpen(true);
  }

  async function retry() {
    await Promise.all(Object.values(failedWrites.peek()).map((write) => write()));
    setRetried(true);
  }

  return (
    <>
      <p class={css.unsaved}>{t('unsaved', { what: listOf(kinds) })}</p>
      <Button look={isInFile ? undefined : 'gold'} once onClick={save}>
        {t('unsaved.save')}
      </Button>
      {open && saved && (
        <Dialog title={t('unsaved.title')} onClose={() => setOpen(false)}>
          <p>{t('unsaved.file', { file: saved.file })}</p>
          {homework.length > 0 && <p>{t('unsaved.handIn')}</p>}
          <p>{t('unsaved.room')}</p>
          {hasRetried && <p role="status">{t('unsaved.still')}</p>}
          <Row fill>
            <Button onClick={retry}>{common('tryAgain')}</Button>
            <Button look="primary" onClick={() => setOpen(false)}>
              {common('ok')}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
