// Bundled, so that the notices go wherever a copy of the game goes, the single file too.
import notices from '../../../CREDITS.md?raw';
import licence from '../../../LICENSE?raw';
import { t } from './words.ts';

export function Credits() {
  return (
    <section class="panel privacy-credits">
      <h2>{t('credits')}</h2>
      <p>{t('credits.about')}</p>
      <details>
        <summary>{t('credits.licences')}</summary>
        <pre lang="en">{`${licence}\n${notices}`}</pre>
      </details>
    </section>
  );
}
