import type { ComponentChildren } from 'preact';
import { mirrored } from './mirrored.ts';
import { t } from './words.ts';

/** What the room must not see. On a mirrored screen it is not drawn at all, and a notice says so. */
export function Private({ children }: { children: ComponentChildren }) {
  if (!mirrored.current.value) return <>{children}</>;
  return (
    <div class="notice teach-bar">
      <p>{t('mirrored.hidden')}</p>
      <button type="button" onClick={() => mirrored.write(false)}>
        {t('mirrored.off')}
      </button>
    </div>
  );
}
