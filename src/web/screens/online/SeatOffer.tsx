import { IDLE_MS } from '../../../protocol/limits.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { chairOf, type TableState } from '../../../table/state.ts';
import { awaitedChairs, stepOf } from '../../../table/step.ts';
import { t as board } from '../../board/words.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import type { Act, ActionOrMove } from './use-act.ts';

interface Situation {
  view: PlayerView;
  /** The table as the board is showing it. */
  table: TableState;
  /** Whether that is the latest, and not a computer's moves being played out. */
  caughtUp: boolean;
  /** How long it is since anything happened at the table. */
  quietFor: number;
  /** The ids of those who have been away for longer than a reload takes. */
  gone: readonly string[];
}

interface Offer {
  says: string;
  button?: { label: string; action: ActionOrMove };
}

/** What a child can do about who sits where: take a seat, take their own back, or stop waiting for someone. */
export function SeatOffer({ act, ...situation }: Situation & { act: Act }) {
  const offer = offerIn(situation);
  const button = offer?.button;
  return (
    <Row centred role="status">
      {offer && <p>{offer.says}</p>}
      {button && (
        <Button look="gold" once onClick={() => act(button.action)}>
          {button.label}
        </Button>
      )}
    </Row>
  );
}

function offerIn({ view, table, caughtUp, quietFor, gone }: Situation): Offer | undefined {
  const personOf = (id: string) => view.people.find(({ player }) => player.id === id);
  const place = personOf(view.me.id)?.place;
  const computers = table.players.filter((player) => player.computer).length;
  const queue = view.people.filter((person) => person.place === 'waiting' && !person.away);

  if (place === 'waiting') {
    if (queue.findIndex(({ player }) => player.id === view.me.id) >= computers) return { says: t('seat.watchingFull') };
    const says = t(table.settings.rounds > table.earlier.length + 1 ? 'seat.nextRound' : 'seat.nextGame');
    // The board offers this only to those with a chair, who may have wandered off.
    if (caughtUp && stepOf(table).type === 'round-over')
      return { says, button: { label: board('nextRound'), action: { type: 'next-round' } } };
    if (view.kind === 'class') return { says };
    return { says, button: { label: t('seat.justWatch'), action: { type: 'sit', wanted: false } } };
  }
  if (place === 'watching') {
    if (queue.length >= computers) return { says: t('seat.watchingFull') };
    return { says: t('seat.watching'), button: { label: t('seat.take'), action: { type: 'sit', wanted: true } } };
  }
  if (!caughtUp) return undefined;

  const myChair = chairOf(table, view.me.id);
  if (myChair !== undefined && table.standIns[myChair] === 'until-back')
    return { says: t('seat.stoodIn'), button: { label: t('seat.back'), action: { type: 'back' } } };

  const awaited = awaitedChairs(stepOf(table));
  // While everyone is rolling, one's own roll comes first.
  const others = myChair === undefined || awaited.includes(myChair) ? [] : awaited;
  for (const chair of others) {
    const person = personOf(table.players[chair].id);
    if (!person || !(gone.includes(person.player.id) || quietFor >= IDLE_MS)) continue;
    return {
      says: t(person.away ? 'news.away' : 'seat.idle', { name: nameOf(person.player) }),
      button: { label: t('seat.fillIn'), action: { type: 'fill-in', player: person.player.id } },
    };
  }
  // A teacher who has regrouped may want the children to move to their tables.
  return view.table !== null && !table.order ? { says: t('pupil.atTable', { number: view.table }) } : undefined;
}
