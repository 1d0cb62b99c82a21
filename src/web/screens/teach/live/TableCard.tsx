import { clsx } from 'clsx/lite';
import type { TableSummary, TeacherView } from '../../../../protocol/views.ts';
import { gameOf } from '../../../../rules/games.ts';
import { listOf } from '../../../messages/catalogue.ts';
import { gameName, nameOf } from '../../../messages/common.ts';
import { showSum, showTotal } from '../../../messages/numbers.ts';
import { routes } from '../../../routes.ts';
import { Named } from '../../../teacher/Named.tsx';
import { isPrivate } from '../../../teacher/Private.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { Button } from '../../../ui/Button.tsx';
import { Panel, Row, Stack } from '../../../ui/Layout.tsx';
import { Soft, Tag, VisuallyHidden } from '../../../ui/Text.tsx';
import css from './Session.module.css';
import { t } from './words.ts';

const MINUTE_MS = 60_000;

/** Whether a table's game would say something of its children. */
export const hasMixedGames = ({ tables }: TeacherView): boolean => new Set(tables.map(({ game }) => game)).size > 1;

/** One table, live. It is quiet unless a child there could use the teacher. */
export function TableCard({ table, view, now, give }: Teaching & { table: TableSummary }) {
  const { number, round, rounds } = table;
  const stuck = isPrivate() ? table.stuck : null;
  // A total of 850 or of 7.5 would tell the room who plays what.
  const isMixed = hasMixedGames(view);
  const showsTotals = !isMixed || isPrivate();
  const game = gameOf(table);
  const minutes = view.paused ? 0 : Math.floor((now - table.activeAt) / MINUTE_MS);
  const isAway = (id: string) => view.pupils.some(({ player, away }) => player.id === id && away);
  const holdsUp = (id: string) => table.awaited.includes(id) && (isAway(id) || minutes > 0 || stuck?.player === id);
  const stalled = table.hands.find(({ player, standIn }) => !player.computer && !standIn && holdsUp(player.id))?.player;
  const waiting = view.pupils.filter((pupil) => pupil.waiting && pupil.table === number);

  return (
    <Panel as="li" gap={1} class={clsx(css.table, stalled && css.stalled)}>
      <Row as="h3" gap={2}>
        <a href={routes.teach(view.code, `table/${number}`)}>{t('table', { number })}</a>
        <Tag>{table.step === 'game-over' ? t('finished') : t('round', { round, rounds })}</Tag>
      </Row>
      {isMixed && isPrivate() && <Soft>{gameName(game)}</Soft>}
      <Stack as="ul" gap={1}>
        {table.hands.map(({ player, total, standIn }) => (
          <Row as="li" gap={1} key={player.id} class={clsx(table.awaited.includes(player.id) && css.awaited)}>
            <Named player={player} />
            {table.awaited.includes(player.id) && <VisuallyHidden>{t('theirTurn')}</VisuallyHidden>}
            {stuck?.player === player.id && <Tag gold>{t('tag.stuck')}</Tag>}
            {isAway(player.id) && <Tag>{t('tag.away')}</Tag>}
            {standIn && <Tag>{t('tag.standIn')}</Tag>}
            <strong>{showsTotals && total !== null && showTotal(game, total)}</strong>
          </Row>
        ))}
      </Stack>
      {waiting.length > 0 && (
        <Soft>{t('joinsNext', { names: listOf(waiting.map(({ player }) => nameOf(player))) })}</Soft>
      )}
      {stuck && <p>{t('stuckOn', { sum: showSum(stuck.sum), typed: listOf(stuck.typed) })}</p>}
      {stalled && minutes > 0 && <p>{t('waited', { name: nameOf(stalled), minutes })}</p>}
      {stalled && (
        <Button once onClick={() => give({ type: 'finish-turn', pupil: stalled.id })}>
          {t('finishTurn', { name: nameOf(stalled) })}
        </Button>
      )}
    </Panel>
  );
}
