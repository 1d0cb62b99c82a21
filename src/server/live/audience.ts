import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import type { Cheer } from '../../protocol/messages.ts';
import type { RoomSnapshot } from '../../protocol/news.ts';
import { asClass } from '../classes/class-room.ts';
import { handOf } from '../classes/whole-class.ts';
import type { Clock } from '../clock.ts';
import { memberWithId, type Room, TEACHER } from '../room/room.ts';
import { firstSnapshot, identify, send, tellEvents, tellOverview, tellView, type Viewer } from './viewer.ts';

/** How often, at most, a teacher's or projector's view follows play. */
const OVERVIEW_MS = 2000;
/** The same in the whole-class game, where the teacher is waiting for the count of who is ready. */
const READY_MS = 400;
/** Comings and goings are told together, since a whole class tends to reconnect at once. */
const PRESENCE_MS = 100;
/** Another instance that has been silent for this long has probably died, and its people with it. */
const PEER_SILENCE_MS = 2.5 * HEARTBEAT_MS;

export type Audience = ReturnType<typeof createAudience>;

/** Everyone connected to one room. It is only ever shown what has been stored. */
export function createAudience(first: Room, clock: Clock, announce: (here: string[]) => void) {
  const viewers = new Set<Viewer>();
  const elsewhere = new Map<string, { ids: string[]; at: number }>();
  let room = first;
  let here: Set<string> | undefined;

  const connected = () =>
    [...viewers].flatMap(({ access, member, claim }) =>
      access.as === 'teacher' ? TEACHER : (member?.player.id ?? claim?.id ?? []),
    );

  function isHere(id: string): boolean {
    here ??= new Set([...connected(), ...[...elsewhere.values()].flatMap(({ ids }) => ids)]);
    return here.has(id);
  }

  const tellPresence = throttled(clock, PRESENCE_MS, () => {
    announce(connected());
    for (const viewer of viewers) tellView(viewer, room, isHere);
  });
  function tellOverviewsNow(): void {
    const taught = asClass(room);
    for (const viewer of viewers) if (taught && viewer.access.as !== 'player') tellOverview(viewer, taught, isHere);
  }
  const tellOverviews = throttled(clock, OVERVIEW_MS, tellOverviewsNow);
  const tellReady = throttled(clock, READY_MS, tellOverviewsNow);

  function presenceChanged(): void {
    here = undefined;
    tellPresence();
  }

  return {
    isHere,
    announce: () => announce(connected()),
    isEmpty: () => viewers.size === 0,
    hasViewerAt: (address: string) => [...viewers].some((viewer) => viewer.address === address),

    add(viewer: Viewer): RoomSnapshot {
      viewers.add(viewer);
      identify(viewer, room);
      presenceChanged();
      return firstSnapshot(viewer, room, isHere);
    },

    remove(viewer: Viewer): void {
      if (viewers.delete(viewer)) presenceChanged();
    },

    show(next: Room): void {
      const rosterChanged = next.roster !== room.roster;
      const [before, after] = [asClass(room), asClass(next)];
      room = next;
      if (rosterChanged) {
        for (const viewer of viewers) identify(viewer, room);
        here = undefined;
        announce(connected());
        for (const viewer of viewers) tellView(viewer, room, isHere);
      } else if (before && after && after.classWork !== before.classWork) {
        for (const viewer of viewers) {
          const id = viewer.member?.player.id;
          if (id && handOf(after, id) !== handOf(before, id)) tellView(viewer, room, isHere);
        }
        tellReady();
      } else if (after) tellOverviews();
      for (const viewer of viewers) tellEvents(viewer, room);
    },

    cheer(by: string, cheer: Cheer): void {
      const table = memberWithId(room, by)?.table;
      for (const viewer of viewers) {
        const { member } = viewer;
        if (member && !member.removed && member.table === table) send(viewer, { type: 'cheer', by, cheer });
      }
    },

    /** Takes note of who is connected to another instance. */
    setPeerPresence(instance: string, ids: string[]): void {
      const known = elsewhere.get(instance);
      elsewhere.set(instance, { ids, at: clock.elapsed() });
      if (known?.ids.join() !== ids.join()) presenceChanged();
    },

    heartbeat(): void {
      const now = clock.now();
      const lately = clock.elapsed() - HEARTBEAT_MS / 2;
      for (const viewer of viewers) {
        // Any news shows that the link is alive. A teacher's page also needs the time, to see who is slow.
        const knows = viewer.access.as === 'player' && (viewer.stream.sentAt ?? 0) > lately;
        if (!knows) send(viewer, { type: 'heartbeat', now });
      }
      if (viewers.size > 0) announce(connected());
      for (const [instance, { at }] of elsewhere) {
        if (clock.elapsed() - at > PEER_SILENCE_MS && elsewhere.delete(instance)) presenceChanged();
      }
    },

    dismiss(): void {
      const view = { role: 'outside', reason: 'deleted' } as const;
      for (const viewer of viewers) send(viewer, { type: 'view', view, game: null });
      viewers.clear();
    },
  };
}

/** Gives a function that has `tell` called within `ms`, once for any number of calls. */
function throttled(clock: Clock, ms: number, tell: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    clock.after(ms, () => {
      due = false;
      tell();
    });
  };
}
