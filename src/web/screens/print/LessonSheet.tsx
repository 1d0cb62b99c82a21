import { Sheet } from './Sheet.tsx';
import { t } from './words.ts';

const PLAN = [
  ['warm', 4],
  ['show', 5],
  ['play', 14],
  ['talk', 4],
  ['exit', 3],
] as const;

const STANDARDS = [
  ['3.OA.C.7', 'multiply'],
  ['3.NBT.A.2', 'add'],
  ['5.OA.A.1', 'brackets'],
  ['7.SP.C.5–8', 'chance'],
] as const;

export function LessonSheet() {
  return (
    <Sheet name="lesson" title={t('lesson.title')} corner={<p>{t('lesson.for')}</p>}>
      <div class="sheet-columns">
        <Note name="goal" />
        <Note name="need" />
      </div>
      <ol class="sheet-plan">
        {PLAN.map(([part, minutes]) => (
          <li key={part} class="sheet-step">
            <b class="sheet-number">
              {minutes} <small>{t('lesson.minutes')}</small>
            </b>
            <h3>{t(`lesson.${part}.title`)}</h3>
            <p>{t(`lesson.${part}`)}</p>
          </li>
        ))}
      </ol>
      <div class="sheet-columns">
        <Note name="support" />
        <Note name="watch" />
      </div>
      <Note name="chance" />
      <div>
        <h3>{t('standards')}</h3>
        <dl class="sheet-standards">
          {STANDARDS.map(([code, name]) => (
            <div key={code}>
              <dt>{code}</dt>
              <dd>{t(`standard.${name}`)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Sheet>
  );
}

function Note({ name }: { name: 'goal' | 'need' | 'support' | 'watch' | 'chance' }) {
  return (
    <div class={`sheet-box sheet-note ${name}`}>
      <h3>{t(`lesson.${name}.title`)}</h3>
      <p>{t(`lesson.${name}`)}</p>
    </div>
  );
}
