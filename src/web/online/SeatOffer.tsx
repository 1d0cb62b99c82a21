import { IDLE_MS } from '../../protocol/limits.ts';
import type { Action } from '../../protocol/messages.ts';
import type { PlayerView } from '../../protocol/views.ts';
import { chairOf, type TableState } from '../../table/state.ts';
import { awaitedChairs, stepOf } from '../../table/step.ts';
import { nameOf } from '../messages/common.ts';
import { Button } from '../parts/Button.tsx';
import type { Act } from './use-act.ts';
import { t } from './words.ts';

interface Situation {
  view: PlayerView;
  /** The table as the board is showing it. */
  table: TableState;
  /** Whether that is the latest, and not a computer's moves being played out. */
  caughtUp: boolean;
  /** How long it is since anything happened at the table. */
  quietFor: number;
}

interface Offer {
  says: string;
  button?: { label: string; action: Action };
}

/** What a child can do about who sits where: take a seat, take their own back, or stop waiting for someone. */
export function SeatOffer({ act, ...situation }: Situation & { act: Act }) {
  const offer = offerIn(situation);
  const button = offer?.button;
  return (
    <div class="online-offer" role="status">
      {offer && <p>{offer.says}</p>}
      {button && (
        <Button key={button.label} class="gold" once onClick={() => act(button.action)}>
          {button.label}
        </Button>
      )}
    </div>
  );
}

function offerIn({ view, table, caughtUp, quietFor }: Situation): Offer | undefined {
  const personOf = (id: string) => view.people.find(({ player }) => player.id === id);
  const place = personOf(view.me.id)?.place;

  if (place === 'waiting') {
    const says = t(table.settings.rounds > table.earlier.length + 1 ? 'seat.nextRound' : 'seat.nextGame');
    if (view.kind === 'class') return { says };
    return { says, button: { label: t('seat.justWatch'), action: { type: 'sit', wanted: false } } };
  }
  if (place === 'watching') {
    const computers = table.players.filter((player) => player.computer).length;
    const promised = view.people.filter((person) => person.place === 'waiting').length;
    if (computers <= promised) return { says: t('seat.watchingFull') };
    return { says: t('seat.watching'), button: { label: t('seat.take'), action: { type: 'sit', wanted: true } } };
  }
  if (!caughtUp) return undefined;

  const myChair = chairOf(table, view.me.id);
  if (myChair !== undefined && table.standIns[myChair] === 'until-back')
    return { says: t('seat.stoodIn'), button: { label: t('seat.back'), action: { type: 'back' } } };

  const awaited = awaitedChairs(stepOf(table));
  // While everyone is rolling, one's own roll comes first.
  if (myChair === undefined || awaited.includes(myChair)) return undefined;
  for (const chair of awaited) {
    const person = personOf(table.players[chair].id);
    if (!person || !(person.away || quietFor >= IDLE_MS)) continue;
    return {
      says: t(person.away ? 'news.away' : 'seat.idle', { name: nameOf(person.player) }),
      button: { label: t('seat.fillIn'), action: { type: 'fill-in', player: person.player.id } },
    };
  }
  return undefined;
}
