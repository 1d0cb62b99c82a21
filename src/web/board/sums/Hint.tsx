import { pictureOf } from '../../../arithmetic/hints.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import type { Knowledge } from '../../../learning/knowledge.ts';
import { Drawing } from './Drawing.tsx';
import css from './hint.module.css';
import { hintLines, knownTo } from './hint-words.ts';
import { Maths } from './Maths.tsx';
import { t as sums } from './words.ts';

export default function Hint({ sum, worked, knowledge }: { sum: Sum; worked: boolean; knowledge: Knowledge }) {
  return (
    <section class={css.hint} data-hint aria-label={sums('hintTitle')}>
      <Drawing picture={pictureOf(sum, knownTo(knowledge))} worked={worked} />
      <div id="hint-words" class={worked ? css.worked : undefined} data-say>
        {hintLines(sum, worked, knowledge).map((line) => (
          <p key={line}>
            <Maths text={line} />
          </p>
        ))}
      </div>
    </section>
  );
}
