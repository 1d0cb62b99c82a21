import { reportOnChild, reportOnClass } from '../../src/learning/report.ts';

/** The report on some children, from attempts that name them. */
export function reportFor(children, attempts, counts = undefined) {
  const rows = children.map(({ player, tables = [], game = 'classic', removed = false }) => {
    const theirs = attempts.filter((attempt) => attempt.player === player.id);
    return reportOnChild({ player, settings: { tables, game }, removed }, theirs, { counts });
  });
  return reportOnClass(rows);
}
