import { useState } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { Verbatim } from '../ui/Text.tsx';
import css from './class/class.module.css';
import { t } from './class/words.ts';

const SHOWN = 5;

/** The first few of a long list of names, and the rest at a press. */
export function SomeNames({ names }: { names: readonly string[] }) {
  const [isWhole, setWhole] = useState(false);
  const more = names.length - SHOWN;
  const isLong = more > 2;
  return (
    <>
      <Verbatim>{(isLong && !isWhole ? names.slice(0, SHOWN) : names).join(', ')}</Verbatim>
      {isLong && (
        <>
          {' '}
          <Button look="quiet" class={css.inText} aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? t('names.fewer') : t('names.more', { count: more })}
          </Button>
        </>
      )}
    </>
  );
}
