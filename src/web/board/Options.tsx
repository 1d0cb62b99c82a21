import { useEffect, useState } from 'preact/hooks';
import { HELP_LEVELS } from '../../learning/settings.ts';
import type { Player } from '../../table/players.ts';
import type { Settings } from '../../table/settings.ts';
import { chooseEveryPair, worksEveryPair } from '../client/every-pair.ts';
import { chooseHelp, helpOf } from '../client/help.ts';
import { common, nameOf } from '../messages/common.ts';
import { prefer, preferences } from '../platform/preferences.ts';
import { deviceVoice } from '../ui/announce.ts';
import { Choices, Switch } from '../ui/Choices.tsx';
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx';
import { Row } from '../ui/Layout.tsx';
import { t } from './words.ts';

interface Props {
  /** Those who may choose their own help. */
  people: readonly Player[];
  /** Whoever may choose to work out the other seats' pairs. */
  bystander: string | undefined;
  settings: Settings;
}

/** Sound, voice, language and help. */
export default function Options({ people, bystander, settings }: Props) {
  const { sound = false, readAloud = false } = preferences();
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
        <Switch label={t('readAloud')} on={readAloud} onChange={(on) => prefer({ readAloud: on })} />
        <LanguageSwitch />
      </Row>
      {bystander !== undefined && (
        <Switch
          label={t('everyPair')}
          on={worksEveryPair(bystander)}
          onChange={(on) => chooseEveryPair(bystander, on)}
        />
      )}
      <p role="status">{readAloud && !deviceVoice() && t('noVoice')}</p>
      {/* Folded away, so that opening the menu shows nobody's level to the others. */}
      {people.map((person) => (
        <details key={person.id}>
          <summary>{t('helpFor', { name: nameOf(person) })}</summary>
          <Choices
            legend={common('help')}
            options={HELP_LEVELS}
            value={helpOf(person.id, settings)}
            label={(level) => common(`help.${level}`)}
            onChange={(level) => chooseHelp(person.id, level)}
          />
        </details>
      ))}
    </div>
  );
}
