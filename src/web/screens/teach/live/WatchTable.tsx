import { useMemo } from 'preact/hooks';
import { Board } from '../../../board/Board.tsx';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import type { ChannelState } from '../../../client/socket/channel.ts';
import { socketConnection } from '../../../client/socket/connection.ts';
import { wordRefusal } from '../../../messages/refusals.ts';
import { go } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { t as words } from '../../../teacher/class/words.ts';
import { isPrivate, Private } from '../../../teacher/Private.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { hasMixedGames } from './TableCard.tsx';
import { t } from './words.ts';

/** A table's own board, as its children see it. It shows no wrong answers, so it can be projected while all play one game. */
export default function WatchTable({ view, channel, table, state }: Teaching & { table: number; state: ChannelState }) {
  const connection = useMemo(() => socketConnection(channel, wordRefusal), [channel]);
  const lesson = routes.teach(view.code, 'week');
  if (hasMixedGames(view) && !isPrivate()) {
    return (
      <Page title={t('table', { number: table })} width="narrow">
        <p>{words('games.watching')}</p>
        <Private />
        <LinkButton href={lesson}>{t('allTables')}</LinkButton>
      </Page>
    );
  }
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
