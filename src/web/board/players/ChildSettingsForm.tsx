import type { ChildSettings } from '../../../learning/settings.ts';
import { HELP_LEVELS } from '../../../learning/settings.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { ChooseTables } from './ChooseTables.tsx';
import { t } from './words.ts';

interface Props {
  settings: ChildSettings;
  /** Whose words to use: the child's own, or a teacher's about them. */
  voice: 'child' | 'teacher';
  onChange(changes: Partial<ChildSettings>): void;
}

/** The one form for a child's settings, wherever they are kept. */
export function ChildSettingsForm({ settings, voice, onChange }: Props) {
  return (
    <Stack>
      <ChooseTables tables={settings.tables} onChange={(tables) => onChange({ tables })} />
      <Soft>{t('tables.why', { voice })}</Soft>
      <Choices
        legend={t('help')}
        options={HELP_LEVELS}
        value={settings.help}
        label={(level) => t(`help.${level}`, { voice })}
        onChange={(help) => onChange({ help })}
      />
    </Stack>
  );
}
