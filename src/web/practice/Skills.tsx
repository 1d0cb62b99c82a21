import { type Knowledge, SKILLS } from '../../learning/knowledge.ts';
import { skillOf } from '../../learning/progress.ts';
import { t as statusWords } from '../board/players/words.ts';
import { StatusSign } from './FactGrid.tsx';
import css from './facts.module.css';
import { t } from './words.ts';

/** Where a child stands with each skill. One that they have not tried says which game brings it. */
export function Skills({ knowledge }: { knowledge: Knowledge }) {
  return (
    <ul class={css.skills}>
      {SKILLS.map((skill) => {
        const { status, ...score } = skillOf(knowledge, skill);
        return (
          <li key={skill}>
            <div>
              <b>{t(skill)}</b>
              <small>{score.tried > 0 ? t('recent', score) : t(`${skill}.where`)}</small>
            </div>
            {status !== 'new' && (
              <span data-status={status}>
                <StatusSign status={status} />
                {statusWords(status)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
