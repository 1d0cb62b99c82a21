import { useState } from 'preact/hooks';
import { MAX_SEED_LENGTH } from '../../../table/settings.ts';
import { chooseSettings, chosenSettings, linkFor } from '../../client/settings.ts';
import { cleanSeed } from '../../client/settings-link.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { SettingsFields } from './SettingsFields.tsx';
import { t } from './words.ts';

/** The next game's settings, and the link that hands them out. */
export default function GameSettings({ onDone }: { onDone(): void }) {
  const settings = chosenSettings.value;
  const [typedSeed, setTypedSeed] = useState(settings.seed ?? '');

  function typeSeed(typed: string) {
    setTypedSeed(typed);
    chooseSettings({ ...settings, seed: cleanSeed(typed)?.slice(0, MAX_SEED_LENGTH) });
  }

  return (
    <>
      <SettingsFields settings={settings} onChange={chooseSettings} />
      <section class="panel stack">
        <h3>{t('share')}</h3>
        <label class="field">
          {t('seed')}
          <span class="soft">{t('seed.why')}</span>
          <input
            type="text"
            value={typedSeed}
            maxLength={MAX_SEED_LENGTH}
            autocomplete="off"
            onInput={(event) => typeSeed(event.currentTarget.value)}
          />
        </label>
        <CopyLink label={t('link')} link={linkFor(settings)} />
      </section>
      <button type="button" class="primary" onClick={onDone}>
        {t('done')}
      </button>
    </>
  );
}
