import { useState } from 'preact/hooks';
import { type Game, type GameId, gameOf } from '../../rules/games.ts';
import { common } from '../messages/common.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { GamePicker } from './settings/GamePicker.tsx';
import { t } from './whole-class/words.ts';

/** A button that lets the teacher choose what the whole class plays. Nothing changes until they confirm. */
export function ChangeGame({ game, onChange }: { game: Game; onChange(game: GameId | undefined): void }) {
  const [picked, pick] = useState<Game>();

  function confirm({ id }: Game) {
    pick(undefined);
    if (id !== game.id) onChange(id === 'classic' ? undefined : id);
  }

  return (
    <>
      <Button onClick={() => pick(game)}>{t('game')}</Button>
      {picked && (
        <Dialog title={t('game')} wide onClose={() => pick(undefined)}>
          <GamePicker game={picked} onChange={(id) => pick(gameOf({ game: id }))} />
          <Button look="primary" onClick={() => confirm(picked)}>
            {common('ok')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
