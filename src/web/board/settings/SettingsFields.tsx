import { LEVELS } from '../../../coach/position.ts';
import { MATCH_LENGTHS } from '../../../rules/match.ts';
import { DEALER_OVER_RULES, TIE_RULES } from '../../../rules/round.ts';
import { ARITHMETIC_BY, type Settings } from '../../../table/settings.ts';
import { Choices, Switch } from '../../ui/Choices.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { t } from './words.ts';

/** The choices that make up a game's settings, for any screen that sets one up. */
export function SettingsFields({ settings, onChange }: { settings: Settings; onChange(settings: Settings): void }) {
  function field<Name extends 'rounds' | 'arithmetic' | 'computers' | 'dealerOver' | 'ties'>(
    name: Name,
    options: readonly Settings[Name][],
    label: (option: Settings[Name]) => string,
  ) {
    return (
      <Choices
        legend={t(name)}
        options={options}
        value={settings[name]}
        label={label}
        onChange={(option) => onChange({ ...settings, [name]: option })}
      />
    );
  }

  return (
    <Stack>
      {field('rounds', MATCH_LENGTHS, (option) => t(`rounds.${option}`))}
      {field('arithmetic', ARITHMETIC_BY, (option) => t(`arithmetic.${option}`))}
      <Switch
        label={t('everyPair')}
        on={settings.everyPair !== false}
        onChange={(on) => onChange({ ...settings, everyPair: on ? undefined : false })}
      />
      {field('computers', LEVELS, (option) => t(`computers.${option}`))}
      {field('dealerOver', DEALER_OVER_RULES, (option) => t(`dealerOver.${option}`))}
      {field('ties', TIE_RULES, (option) => t(`ties.${option}`))}
    </Stack>
  );
}
