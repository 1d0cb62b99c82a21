import { useMemo } from 'preact/hooks';
import type { ChannelState } from '../../client/socket/channel.ts';
import { socketConnection } from '../../client/socket/connection.ts';
import { Board } from '../../game/board/Board.tsx';
import { LinkNotice } from '../../game/room/LinkNotice.tsx';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import type { Teaching } from './teaching.ts';
import { t } from './words.ts';

/** A table's own board, as its children see it. It shows no wrong answers, so it can be projected and discussed. */
export default function WatchTable({ view, channel, table, state }: Teaching & { table: number; state: ChannelState }) {
  const connection = useMemo(() => socketConnection(channel, wordRefusal), [channel]);
  const lesson = routes.teach(view.code, 'lesson');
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
