import { useRef, useState } from 'preact/hooks';
import { type DeviceSource, moveSource, ownerOf, storedSource } from '../../client/players.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { hasUnsavedWork, isAllSaved } from '../../platform/live-rows.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Layout.tsx';
import { WhoDialog } from './PlayerTag.tsx';
import { t } from './words.ts';

/** "Saved for Ana. Not you?", which moves a source to someone else, and back. With several, it opens a line for each. */
export default function SavedFor({ sources }: { sources: readonly DeviceSource[] }) {
  const [open, setOpen] = useState(false);
  // It waits for the write, and then stays, so that a later write does not close its dialog.
  const isSaved = useRef(false);
  isSaved.current ||= isAllSaved.value;
  const saved = sources.filter(storedSource);
  const names = [...new Set(saved.flatMap((source) => ownerOf(source) ?? []))].map(nameOf);
  const [first, second] = saved;
  if (!first || hasUnsavedWork.value || !isSaved.current) return null;

  const dialog = { title: t('whoPlayed'), onClose: () => setOpen(false) };
  return (
    <Row gap={1} centred data-screen-only>
      <span aria-live="polite">{t('savedFor', { name: listOf(names) })}</span>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('notYou')}
      </Button>
      {open && !second && <WhoDialog {...dialog} note={sumsStay(first)} onPick={(id) => moveSource(first, id)} />}
      {open && second && (
        <Dialog {...dialog}>
          {saved.map((source) => (
            <SavedFor key={source.id} sources={[source]} />
          ))}
        </Dialog>
      )}
    </Row>
  );
}

/** Sums that have been folded into a player's progress cannot move with their source, and the child is told so. */
export function sumsStay(source: DeviceSource): string | undefined {
  const owner = ownerOf(source);
  return owner && storedSource(source)?.missed && t('sumsStay', { name: nameOf(owner) });
}
