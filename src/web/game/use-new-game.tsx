import { useState } from 'preact/hooks';
import { type Player, withComputers } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { savedGame, saveNewGame, unfinishedGame } from '../client/saved-game.ts';
import { listOf } from '../messages/catalogue.ts';
import { common, nameOf } from '../messages/common.ts';
import { go } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Question } from '../ui/Question.tsx';

/** "Ana and Sam have a game to finish." Devices are shared, so it says whose. */
export function whoseGame({ players }: TableState): string {
  const people = players.filter(({ computer }) => !computer);
  return common('unfinished', { names: listOf(people.map(nameOf)), count: people.length });
}

/** Gives a function that starts a game, and the dialog in which it asks before replacing an unfinished one. */
export function useNewGame() {
  const [waiting, setWaiting] = useState<{ begin(): void; unfinished: TableState }>();

  function start(people: readonly Player[], settings: Settings) {
    const begin = () => {
      saveNewGame(withComputers(people, settings.computers), settings);
      go(routes.play());
    };
    savedGame.read();
    const unfinished = unfinishedGame();
    if (unfinished) setWaiting({ begin, unfinished });
    else begin();
  }

  const dialog = waiting && (
    <Dialog title={common('replace')} onClose={() => setWaiting(undefined)}>
      <p>
        {whoseGame(waiting.unfinished)} {common('replace.why')}
      </p>
      <Question name="replace" class="button-row">
        <Button class="primary" onClick={() => go(routes.play())}>
          {common('replace.no')}
        </Button>
        <Button class="danger" onClick={waiting.begin}>
          {common('replace.yes')}
        </Button>
      </Question>
    </Dialog>
  );
  return [start, dialog] as const;
}
