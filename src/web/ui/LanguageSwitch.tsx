import { LANGUAGES, language } from '../messages/catalogue.ts';
import { common } from '../messages/common.ts';
import { prefer } from '../platform/preferences.ts';

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageSwitch() {
  return (
    <select
      aria-label={common('language')}
      value={language.value}
      onChange={(event) => prefer({ language: event.currentTarget.value })}
    >
      {LANGUAGES.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {ownName(tag)}
        </option>
      ))}
    </select>
  );
}
