import type { Report } from '../../../../classroom/report.ts';
import { KINDS_OF_SUM, together, writeScore } from './scores.ts';
import { t } from './words.ts';

export function Summary({ children }: Report) {
  const count = children.filter(({ multiply, add }) => multiply.tried + add.tried > 0).length;
  return (
    <ul class="teach-list teach-counts">
      <li class="panel">
        <strong>{count}</strong> {t('summary.children', { count })}
      </li>
      {KINDS_OF_SUM.map((op) => (
        <li key={op} class="panel">
          <strong>{writeScore(together(children.map((child) => child[op])))}</strong> {t(`summary.${op}`)}
        </li>
      ))}
    </ul>
  );
}
