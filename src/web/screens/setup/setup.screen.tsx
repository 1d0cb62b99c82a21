import { useState } from 'preact/hooks';
import { toldApart } from '../../../learning/names.ts';
import { gameOf } from '../../../rules/games.ts';
import { cleanName, type Player } from '../../../table/players.ts';
import { withoutSeed } from '../../../table/settings.ts';
import { GamePicker } from '../../board/settings/GamePicker.tsx';
import { SettingsButton } from '../../board/settings/SettingsButton.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import { asSeated, currentPlayer, freeAnimal, players, playerWithId, renamePlayer } from '../../client/players.ts';
import { chosenSettings } from '../../client/settings.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Grid, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { pickOf, Seat, type SeatPick } from './Seat.tsx';
import css from './setup.module.css';
import { t } from './words.ts';

/** This tab's child, and then animals with no name: those that have played here, so that no more are made than are needed. */
function firstPicks(): SeatPick[] {
  const current = currentPlayer();
  const unnamed = players().filter((player) => !player.name && player !== current);
  const picks = (current ? [current, ...unnamed] : unnamed).slice(0, 3).map(pickOf);
  while (picks.length < 3) picks.push({ animal: freeAnimal([...players(), ...picks]), name: '' });
  return picks;
}

/** Seats two or three people at one device. */
export default function Setup({ realCards }: { realCards?: boolean }) {
  const [count, setCount] = useState<2 | 3>(3);
  const [picks, setPicks] = useState(firstPicks);
  // These are this table's alone, and must not change what "Play alone" does.
  const [settings, setSettings] = useState(chosenSettings.value);
  const [startGame, replaceDialog] = useNewGame();
  const seated = picks.slice(0, count);

  /** Taking the place or the animal of someone who is sitting out swaps with them, so that no two are ever the same. */
  function change(place: number, changed: SeatPick) {
    const before = picks[place] ?? changed;
    const swapped = (other: SeatPick) => {
      if (other.id) return other.id === changed.id ? before : other;
      return other.animal === changed.animal ? { ...other, animal: before.animal } : other;
    };
    setPicks(picks.map((other, index) => (index === place ? changed : swapped(other))));
  }

  function start() {
    for (const { id, ...who } of seated) if (id && !playerWithId(id)?.name) renamePlayer(id, who);
    const people: Player[] = [];
    for (const { id, animal, name } of seated) {
      const known = playerWithId(id);
      const someoneNew = { id: newId(), animal, name: cleanName(name) || undefined };
      people.push(known ? asSeated(known) : toldApart(someoneNew, [...players(), ...people]));
    }
    startGame(people, realCards ? { ...withoutSeed(settings), realCards } : settings);
  }

  return (
    <Page title={t(realCards ? 'real' : 'together')} width="wide">
      {realCards && <p>{t('real.why')}</p>}
      <Grid column="19rem" gap={4}>
        <GamePicker game={gameOf(settings)} onChange={(game) => setSettings({ ...settings, game })} />
        <Choices<2 | 3>
          legend={t('howMany')}
          options={[2, 3]}
          value={count}
          label={(option) => t(`people.${option}`)}
          onChange={setCount}
        />
      </Grid>
      <Grid column="19rem" class={css.seats}>
        {seated.map((pick, place) => (
          <Seat
            key={place}
            number={place + 1}
            pick={pick}
            others={seated.filter((other) => other !== pick)}
            onChange={(changed) => change(place, changed)}
          />
        ))}
        {count === 2 && <Panel centred>{t('computerSeat')}</Panel>}
      </Grid>
      <Row centred class={css.start}>
        <SettingsButton settings={settings} onChange={setSettings} />
        <Button look="primary" big onClick={start}>
          {t('start')}
        </Button>
      </Row>
      {replaceDialog}
    </Page>
  );
}
