import { useState } from 'preact/hooks';
import type { TableState } from '../../../table/state.ts';
import { shareOf } from '../../client/facts/register.ts';
import { giveTo, ownerOf, type Part, register } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { storageTrouble } from '../../platform/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { WhoDialog } from './PlayerTag.tsx';
import styles from './players.module.css';
import { t } from './words.ts';

/** "Saved for Ana. Not you?", which moves a game's attempts to someone else, and back. */
export function SavedFor(part: Part) {
  const [open, setOpen] = useState(false);
  const owner = shareOf(register(), part) && ownerOf(part);
  if (!owner || storageTrouble.value === 'cannot-save' || storageTrouble.value === 'newer') return null;
  return (
    <div class={styles.saved}>
      <span aria-live="polite">{t('savedFor', { name: nameOf(owner) })}</span>{' '}
      <Button class={styles.link} onClick={() => setOpen(true)}>
        {t('notYou')}
      </Button>
      {open && <WhoDialog title={t('whoPlayed')} onPick={(id) => giveTo(part, id)} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** For each person who plays at a table on this device. */
export function SavedForSeats({ state, mine }: { state: Pick<TableState, 'game'>; mine: readonly string[] }) {
  return (
    <div class={styles.saved}>
      {mine.map((id) => (
        <SavedFor key={id} activity={state.game} player={id} />
      ))}
    </div>
  );
}
