import { useState } from 'preact/hooks';
import type { Level } from '../../../coach/position.ts';
import { guestLevel, ISLANDS, type Island } from '../../../coach/voyage.ts';
import { gameOf } from '../../../rules/games.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { GamePicker } from '../../board/settings/GamePicker.tsx';
import { SettingsButton } from '../../board/settings/SettingsButton.tsx';
import { t as settings } from '../../board/settings/words.ts';
import { useNewGame } from '../../board/use-new-game.tsx';
import { asSeated, ensurePlayer } from '../../client/players.ts';
import { chooseSettings, chosenSettings } from '../../client/settings.ts';
import { nameOf } from '../../messages/common.ts';
import { page } from '../../messages/page.ts';
import { offlineCopy } from '../../platform/offline/keep-offline.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './home.module.css';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('../../board/how-to-play/HowToPlay.tsx'));

/** Every level is here from the first day. */
const FREE_PLAY: Record<Island['animal'], Level> = {
  turtle: 'beginner',
  rabbit: 'beginner',
  koala: 'steady',
  penguin: 'steady',
  cat: 'steady',
  octopus: 'expert',
  lion: 'expert',
};

export default function Menu({ onClose }: { onClose(): void }) {
  const [reading, setReading] = useState(false);
  // It is for this one game, and must not change what "Play alone" does.
  const [game, setGame] = useState(chosenSettings.value.game);
  const chosen = { ...chosenSettings.value, game };
  const [start, replaceDialog] = useNewGame();

  function playAgainst({ animal }: Island) {
    const level = FREE_PLAY[animal];
    const opponent = { id: 'computer-1', animal, computer: level };
    start([asSeated(ensurePlayer()), opponent], { ...chosen, computers: guestLevel(gameOf(chosen).kind, level) });
  }

  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <Grid column="8rem">
        <Button onClick={() => setReading(true)}>{t('howToPlay')}</Button>
        <SettingsButton
          settings={chosen}
          onChange={(next) => chooseSettings({ ...next, game: chosenSettings.value.game })}
        />
        <LinkButton href={routes.homework()}>{t('homework')}</LinkButton>
        <LinkButton href={routes['real-cards']()}>{t('realCards')}</LinkButton>
        <LinkButton href={routes.print()}>{t('print')}</LinkButton>
        <LinkButton href={routes.privacy()}>{t('privacy')}</LinkButton>
      </Grid>
      <h3>{t('freePlay')}</h3>
      <GamePicker game={gameOf(chosen)} onChange={setGame} />
      <b>{t('freePlay.ask')}</b>
      <Grid column="6rem" class={css.opponents}>
        {ISLANDS.map((island) => (
          <Button key={island.animal} onClick={() => playAgainst(island)}>
            <Animal animal={island.animal} />
            {nameOf(island)} <small>{settings(`computers.${FREE_PLAY[island.animal]}`)}</small>
          </Button>
        ))}
      </Grid>
      <Soft>{page(`offline.${offlineCopy.value}`)}</Soft>
      {reading && (
        <Dialog title={t('howToPlay')} wide onClose={() => setReading(false)}>
          <HowToPlay game={gameOf(chosen)} />
        </Dialog>
      )}
      {replaceDialog}
    </Dialog>
  );
}
