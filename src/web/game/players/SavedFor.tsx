import { useState } from 'preact/hooks';
import type { TableState } from '../../../table/state.ts';
import { shareOf } from '../../client/facts/register.ts';
import { giveTo, ownerOf, type Part, register } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { storageTrouble } from '../../platform/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { WhoDialog } from './PlayerTag.tsx';
import { t } from './words.ts';

/** "Saved for Ana. Not you?", which moves a game's attempts to someone else, and back. */
export function SavedFor(part: Part) {
  const [open, setOpen] = useState(false);
  const owner = shareOf(register(), part) && ownerOf(part);
  if (!owner || storageTrouble.value === 'cannot-save' || storageTrouble.value === 'newer') return null;
  return (
    <Row gap={1} centred>
      <span aria-live="polite">{t('savedFor', { name: nameOf(owner) })}</span>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('notYou')}
      </Button>
      {open && <WhoDialog title={t('whoPlayed')} onPick={(id) => giveTo(part, id)} onClose={() => setOpen(false)} />}
    </Row>
  );
}

/** For each person who plays at a table on this device. */
export function SavedForSeats({ state, mine }: { state: Pick<TableState, 'game'>; mine: readonly string[] }) {
  return (
    <Row gap={1} centred>
      {mine.map((id) => (
        <SavedFor key={id} activity={state.game} player={id} />
      ))}
    </Row>
  );
}
