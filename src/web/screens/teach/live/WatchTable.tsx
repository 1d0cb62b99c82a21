import { useMemo } from 'preact/hooks';
import { Board } from '../../../board/Board.tsx';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import type { ChannelState } from '../../../client/socket/channel.ts';
import { socketConnection } from '../../../client/socket/connection.ts';
import { wordRefusal } from '../../../messages/refusals.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Soft } from '../../../ui/Text.tsx';
import type { Teaching } from './teaching.ts';
import { t } from './words.ts';

/** A table's own board, as its children see it. It shows no wrong answers, so it can be projected and discussed. */
export default function WatchTable({ view, channel, table, state }: Teaching & { table: number; state: ChannelState }) {
  const connection = useMemo(() => socketConnection(channel, wordRefusal), [channel]);
  const lesson = routes.teach(view.code, 'week');
  return (
    <Board
      connection={connection}
      onLeave={() => go(lesson)}
      banner={<LinkNotice {...state} />}
      aside={() => <Soft>{t('watching', { number: table })}</Soft>}
      tools={
        <LinkButton look="gold" href={lesson}>
          {t('allTables')}
        </LinkButton>
      }
    />
  );
}
