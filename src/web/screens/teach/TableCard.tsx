import { writeSum } from '../../../arithmetic/sum.ts';
import type { TableSummary, TeacherView } from '../../../protocol/views.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Named } from './Named.tsx';
import { mirrored } from './Private.tsx';
import type { Give } from './use-orders.tsx';
import { t } from './words.ts';

const MINUTE_MS = 60_000;

interface Props {
  table: TableSummary;
  view: TeacherView;
  now: number;
  give: Give;
}

/** One table, live. It is quiet unless a child there could use the teacher. */
export function TableCard({ table, view, now, give }: Props) {
  const { number, round, rounds } = table;
  const stuck = mirrored.current.value ? null : table.stuck;
  const minutes = view.paused ? 0 : Math.floor((now - table.activeAt) / MINUTE_MS);
  const isAway = (id: string) => view.pupils.some(({ player, away }) => player.id === id && away);
  const holdsUp = (id: string) => table.awaited.includes(id) && (isAway(id) || minutes > 0 || stuck?.player === id);
  const stalled = table.hands.find(({ player, standIn }) => !player.computer && !standIn && holdsUp(player.id))?.player;
  const waiting = view.pupils.filter((pupil) => pupil.waiting && pupil.table === number);

  return (
    <li class={stalled ? 'panel lesson-table stalled' : 'panel lesson-table'}>
      <h3>
        <a href={routes.teach(view.code, `table/${number}`)}>{t('table', { number })}</a>
        <span class="soft">{table.step === 'game-over' ? t('finished') : t('round', { round, rounds })}</span>
      </h3>
      <ul class="teach-list">
        {table.hands.map(({ player, total, standIn }) => (
          <li key={player.id} class={table.awaited.includes(player.id) ? 'awaited' : undefined}>
            <Named player={player} />
            {table.awaited.includes(player.id) && <span class="unseen">{t('theirTurn')}</span>}
            {stuck?.player === player.id && <span class="teach-mark urgent">{t('mark.stuck')}</span>}
            {isAway(player.id) && <span class="teach-mark">{t('mark.away')}</span>}
            {standIn && <span class="teach-mark">{t('mark.standIn')}</span>}
            <strong>{total}</strong>
          </li>
        ))}
      </ul>
      {waiting.length > 0 && (
        <p class="soft">{t('joinsNext', { names: listOf(waiting.map(({ player }) => nameOf(player))) })}</p>
      )}
      {stuck && <p>{t('stuckOn', { sum: writeSum(stuck.sum), typed: listOf(stuck.typed) })}</p>}
      {stalled && minutes > 0 && <p>{t('waited', { name: nameOf(stalled), minutes })}</p>}
      {stalled && (
        <Button once onClick={() => give({ type: 'finish-turn', pupil: stalled.id })}>
          {t('finishTurn', { name: nameOf(stalled) })}
        </Button>
      )}
    </li>
  );
}
