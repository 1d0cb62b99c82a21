import { useEffect, useState } from 'preact/hooks';
import { helpFor } from '../../learning/settings.ts';
import type { Player } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { chooseEveryPair, worksEveryPair } from '../client/every-pair.ts';
import type { Learner } from '../client/learner.ts';
import { nameOf } from '../messages/common.ts';
import { prefer, preferences } from '../platform/preferences.ts';
import { deviceVoice, readAloudForPupils } from '../ui/announce.ts';
import { Switch } from '../ui/Choices.tsx';
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx';
import { Row } from '../ui/Layout.tsx';
import { t } from './menu-words.ts';
import { ChildSettingsForm } from './players/ChildSettingsForm.tsx';

interface Props {
  /** Those who play here. */
  people: readonly Player[];
  learnerOf?(player: string): Learner;
  /** Whoever may choose to work out the other seats' pairs. */
  bystander: string | undefined;
  settings: Settings;
}

/** Sound, voice, language and help. */
export default function Options({ people, learnerOf, bystander, settings }: Props) {
  const { sound = false, readAloud = false } = preferences();
  const forPupil = readAloudForPupils.value > 0;
  const [, setVoicesChanged] = useState(0);
  useEffect(() => {
    // Browsers list their voices a moment after they are first asked.
    const redraw = () => setVoicesChanged(Date.now());
    globalThis.speechSynthesis?.addEventListener?.('voiceschanged', redraw);
    return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', redraw);
  }, []);

  return (
    <div>
      <Row fill>
        <Switch label={t('sound')} on={sound} onChange={(on) => prefer({ sound: on })} />
        {!forPupil && <Switch label={t('readAloud')} on={readAloud} onChange={(on) => prefer({ readAloud: on })} />}
        <LanguageSwitch />
      </Row>
      {bystander !== undefined && (
        <Switch
          label={t('everyPair')}
          on={worksEveryPair(bystander)}
          onChange={(on) => chooseEveryPair(bystander, on)}
        />
      )}
      <p role="status">{(readAloud || forPupil) && !deviceVoice() && t('noVoice')}</p>
      {/* Folded away, so that opening the menu shows nobody's level to the others. */}
      {people.map((person) => {
        const learner = learnerOf?.(person.id);
        return (
          learner?.changeSettings && (
            <details key={person.id}>
              <summary>{t('helpFor', { name: nameOf(person) })}</summary>
              <ChildSettingsForm voice="child" settings={learner.settings} onChange={learner.changeSettings} />
              {helpFor(learner.settings, settings) !== learner.settings.help && <p>{t('helpFor.game')}</p>}
            </details>
          )
        );
      })}
    </div>
  );
}
