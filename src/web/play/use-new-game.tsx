import { useState } from 'preact/hooks';
import { type Player, withComputers } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../home/words.ts';
import { listOf } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Question } from '../parts/Question.tsx';
import { go } from '../shell/route.ts';
import { savedGame, saveNewGame, unfinishedGame } from './saved-game.ts';

/** "Ana and Sam have a game to finish." Devices are shared, so it says whose. */
export function whoseGame({ players }: TableState): string {
  const people = players.filter(({ computer }) => !computer);
  return t('unfinished', { names: listOf(people.map(nameOf)), count: people.length });
}

/** Gives a function that starts a game, and the dialog in which it asks before replacing an unfinished one. */
export function useNewGame() {
  const [waiting, setWaiting] = useState<{ begin(): void; unfinished: TableState }>();

  function start(people: readonly Player[], settings: Settings) {
    const begin = () => {
      saveNewGame(withComputers(people, settings.computers), settings);
      go('/play');
    };
    savedGame.read();
    const unfinished = unfinishedGame();
    if (unfinished) setWaiting({ begin, unfinished });
    else begin();
  }

  const dialog = waiting && (
    <Dialog title={t('replace')} onClose={() => setWaiting(undefined)}>
      <p>
        {whoseGame(waiting.unfinished)} {t('replace.why')}
      </p>
      <Question name="replace" class="button-row">
        <Button class="primary" onClick={() => go('/play')}>
          {t('replace.no')}
        </Button>
        <Button class="danger" onClick={waiting.begin}>
          {t('replace.yes')}
        </Button>
      </Question>
    </Dialog>
  );
  return [start, dialog] as const;
}
