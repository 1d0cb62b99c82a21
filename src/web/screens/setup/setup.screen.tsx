import { useState } from 'preact/hooks';
import { toldApart } from '../../../learning/names.ts';
import { ANIMALS, cleanName, type Player } from '../../../table/players.ts';
import { withoutSeed } from '../../../table/settings.ts';
import { type Who, WhoFields } from '../../board/players/WhoFields.tsx';
import { SettingsButton } from '../../board/settings/SettingsButton.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import { currentPlayer, playerCalled } from '../../client/players.ts';
import { chosenSettings } from '../../client/settings.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Grid, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import css from './setup.module.css';
import { t } from './words.ts';

/** Whoever played last, and then two more animals. */
function firstPicks(): Who[] {
  const { animal: first = 'fox', name = '' } = currentPlayer() ?? {};
  const others = ANIMALS.filter((animal) => animal !== first).slice(0, 2);
  return [{ animal: first, name }, ...others.map((animal) => ({ animal, name: '' }))];
}

/** Seats two or three people at one device. */
export default function Setup({ realCards }: { realCards?: boolean }) {
  const [count, setCount] = useState<2 | 3>(3);
  const [picks, setPicks] = useState(firstPicks);
  const [startGame, replaceDialog] = useNewGame();
  const seated = picks.slice(0, count);

  /** Taking the animal of someone who is sitting out swaps with them, so that no two are ever the same. */
  function change(place: number, changed: Who) {
    const { animal: given = changed.animal } = picks[place] ?? {};
    const swapped = (who: Who) => (who.animal === changed.animal ? { ...who, animal: given } : who);
    setPicks(picks.map((who, index) => (index === place ? changed : swapped(who))));
  }

  function start() {
    const people: Player[] = [];
    for (const { animal, name } of seated) {
      const person = toldApart({ id: newId(), animal, name: cleanName(name) || undefined }, people);
      // Under their own id, one of the device's players has their own help and tables.
      const own = playerCalled(person)?.id;
      people.push(own && people.every(({ id }) => id !== own) ? { ...person, id: own } : person);
    }
    startGame(people, realCards ? { ...withoutSeed(chosenSettings.value), realCards } : chosenSettings.value);
  }

  return (
    <Page title={t(realCards ? 'real' : 'together')} width="wide">
      {realCards && <p>{t('real.why')}</p>}
      <Row>
        <Choices<2 | 3>
          legend={t('howMany')}
          options={[2, 3]}
          value={count}
          label={(option) => t(`people.${option}`)}
          onChange={setCount}
        />
      </Row>
      <Grid column="19rem" class={css.seats}>
        {seated.map((who, place) => (
          <Panel as="fieldset" key={place} aria-label={t('person', { number: place + 1 })}>
            <WhoFields
              who={who}
              taken={seated.filter((other) => other !== who).map(({ animal }) => animal)}
              onChange={(changed) => change(place, changed)}
            />
          </Panel>
        ))}
        {count === 2 && <Panel centred>{t('computerSeat')}</Panel>}
      </Grid>
      <Row centred class={css.start}>
        <SettingsButton />
        <Button look="primary" big onClick={start}>
          {t('start')}
        </Button>
      </Row>
      {replaceDialog}
    </Page>
  );
}
