import { useMemo } from 'preact/hooks';
import { Board } from '../board/Board.tsx';
import { LinkNotice } from '../online/LinkNotice.tsx';
import type { LineState } from '../online/line.ts';
import { wordRefusal } from '../online/refusals.ts';
import { socketConnection } from '../online/socket-connection.ts';
import { go } from '../shell/route.ts';
import type { Teaching } from './teaching.ts';
import { t } from './words.ts';

/** A table's own board, as its children see it. It shows no wrong answers, so it can be projected and discussed. */
export default function WatchTable({ view, line, table, state }: Teaching & { table: number; state: LineState }) {
  const connection = useMemo(() => socketConnection(line, wordRefusal), [line]);
  const lesson = `/teach/${view.code}/lesson`;
  return (
    <Board
      connection={connection}
      onLeave={() => go(lesson)}
      banner={<LinkNotice {...state} />}
      aside={() => <p class="soft">{t('watching', { number: table })}</p>}
      tools={
        <a class="button gold" href={`#${lesson}`}>
          {t('allTables')}
        </a>
      }
    />
  );
}
