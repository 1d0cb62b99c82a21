import { useState } from 'preact/hooks';
import type { Settings } from '../../../table/settings.ts';
import { MAX_SEED_LENGTH } from '../../../table/settings.ts';
import { linkFor } from '../../client/settings.ts';
import { cleanSeed } from '../../client/settings-link.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { SettingsFields } from './SettingsFields.tsx';
import { t } from './words.ts';

export interface SettingsProps {
  settings: Settings;
  onChange(settings: Settings): void;
}

/** The next game's settings, and the link that hands them out. */
export default function GameSettings({ settings, onChange, onDone }: SettingsProps & { onDone(): void }) {
  const [typedSeed, setTypedSeed] = useState(settings.seed ?? '');

  function typeSeed(typed: string) {
    setTypedSeed(typed);
    onChange({ ...settings, seed: cleanSeed(typed)?.slice(0, MAX_SEED_LENGTH) });
  }

  return (
    <>
      <SettingsFields settings={settings} onChange={onChange} />
      <Panel as="section">
        <h3>{t('share')}</h3>
        <Field label={t('seed')}>
          <small>{t('seed.why')}</small>
          <input
            type="text"
            value={typedSeed}
            maxLength={MAX_SEED_LENGTH}
            autocomplete="off"
            onInput={(event) => typeSeed(event.currentTarget.value)}
          />
        </Field>
        <CopyLink label={t('link')} link={linkFor(settings)} />
      </Panel>
      <Button look="primary" onClick={onDone}>
        {t('done')}
      </Button>
    </>
  );
}
