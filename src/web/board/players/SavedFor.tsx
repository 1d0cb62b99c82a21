import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { TableState } from '../../../table/state.ts';
import { shareOf } from '../../client/facts/register.ts';
import { giveTo, type KeptChild, ownerOf, register, type ShareKey } from '../../client/players.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { storageTrouble } from '../../platform/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Layout.tsx';
import { WhoDialog } from './PlayerTag.tsx';
import { t } from './words.ts';

/** Who a part's attempts were saved for, if there are any and the device could save them. */
function savedFor(part: ShareKey): KeptChild | undefined {
  const failed = storageTrouble.value === 'cannot-save' || storageTrouble.value === 'newer';
  return failed || !shareOf(register(), part) ? undefined : ownerOf(part);
}

/** "Saved for Ana. Not you?", which moves a game's attempts to someone else, and back. */
export function SavedFor(part: ShareKey) {
  const owner = savedFor(part);
  if (!owner) return null;
  return (
    <SavedLine
      name={nameOf(owner)}
      dialog={(close) => <WhoDialog title={t('whoPlayed')} onPick={(id) => giveTo(part, id)} onClose={close} />}
    />
  );
}

/** One line for all who play at a table on this device. With several, it opens a line for each. */
export function SavedForSeats({ state, mine }: { state: Pick<TableState, 'game'>; mine: readonly string[] }) {
  const parts = mine.map((player) => ({ activity: state.game, player })).filter(savedFor);
  const lines = parts.map((part) => <SavedFor key={part.player} {...part} />);
  if (parts.length < 2) return <>{lines}</>;
  const owners = new Set(parts.flatMap((part) => ownerOf(part) ?? []));
  return (
    <SavedLine
      name={listOf([...owners].map(nameOf))}
      dialog={(close) => (
        <Dialog title={t('whoPlayed')} onClose={close}>
          {lines}
        </Dialog>
      )}
    />
  );
}

function SavedLine({ name, dialog }: { name: string; dialog(close: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <Row gap={1} centred>
      <span aria-live="polite">{t('savedFor', { name })}</span>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t('notYou')}
      </Button>
      {open && dialog(() => setOpen(false))}
    </Row>
  );
}
