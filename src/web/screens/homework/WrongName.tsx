import { useState } from 'preact/hooks';
import { WhoDialog } from '../../board/players/PlayerTag.tsx';
import { sumsStay } from '../../board/players/SavedFor.tsx';
import { t as playerWords } from '../../board/players/words.ts';
import { type Assignment, homeworkSource } from '../../client/assignments.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { moveSource } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/homework.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';

interface Props {
  assignment: Assignment;
  child: DevicePlayer;
  onDone(player: string): void;
}

/** For a child whose own work is under a misspelt name, or under someone else's. Neither starts it again. */
export function WrongName({ assignment, child, onDone }: Props) {
  const [open, setOpen] = useState<'spelling' | 'move'>();
  const onClose = () => setOpen(undefined);

  function move(player: string) {
    moveSource(homeworkSource(assignment), player);
    onDone(player);
  }

  return (
    <Panel as="section">
      <h2>{t('wrongName', { name: nameOf(child) })}</h2>
      <Row fill>
        <Button onClick={() => setOpen('spelling')}>{t('wrongName.spelling')}</Button>
        <Button onClick={() => setOpen('move')}>{t('wrongName.move')}</Button>
      </Row>
      {open === 'spelling' && (
        <WhoDialog title={t('wrongName.spelling')} editable={child} editing onPick={onDone} onClose={onClose} />
      )}
      {open === 'move' && (
        <WhoDialog
          title={playerWords('whoPlayed')}
          note={sumsStay(homeworkSource(assignment))}
          onPick={move}
          onClose={onClose}
        />
      )}
    </Panel>
  );
}
