import { BEAT_MS } from '../../protocol/limits.ts';
import type { Cheer } from '../../protocol/messages.ts';
import type { Clock } from '../clock.ts';
import type { Logger } from '../log.ts';
import type { Room } from '../room/room.ts';
import { keyOf, newId } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { type Audience, createAudience } from './audience.ts';
import { type Clerk, createClerk } from './clerk.ts';
import type { Peers } from './peers.ts';

/** How many beats a room stays in memory with nobody connected. */
const EMPTY_BEATS = 20;

export interface LiveRoom {
  code: string;
  audience: Audience;
  clerk: Clerk;
  emptyBeats: number;
  stopBeating(): void;
}

export type Rooms = ReturnType<typeof createRooms>;

/** The rooms that are in memory. */
export function createRooms(store: Store, log: Logger, clock: Clock, peers?: Peers) {
  const instance = newId();
  const live = new Map<string, LiveRoom>();
  const loading = new Map<string, Promise<LiveRoom | undefined>>();

  async function load(code: string): Promise<LiveRoom | undefined> {
    const room = await store.read(code).finally(() => loading.delete(code));
    if (room) live.set(code, bringToLife(room));
    return live.get(code);
  }

  function bringToLife(room: Room): LiveRoom {
    const { code } = room;
    const audience = createAudience(room, clock, (ids) => peers?.tell({ type: 'here', code, instance, ids }));
    const clerk = createClerk(room, audience, {
      store,
      log,
      clock,
      shared: peers !== undefined,
      stored: ({ revision }) => peers?.tell({ type: 'stored', code, revision }),
      askForTurn: (ms) => peers?.tell({ type: 'give-way', code, ms }),
      gone: () => unload(alive),
    });
    // Each room has its own timer, which spreads the beats of thousands of connections out.
    const stopBeating = clock.every(BEAT_MS, () => beat(alive));
    const alive: LiveRoom = { code, audience, clerk, emptyBeats: 0, stopBeating };
    return alive;
  }

  function beat(room: LiveRoom): void {
    room.audience.beat();
    if (room.clerk.finished()) return;
    room.emptyBeats = room.audience.isEmpty() ? room.emptyBeats + 1 : 0;
    if (room.emptyBeats >= EMPTY_BEATS) unload(room);
    // Word from another instance can be lost, as when the database restarts.
    else if (room.emptyBeats === 0) room.clerk.refresh();
  }

  function unload(room: LiveRoom): void {
    room.stopBeating();
    room.audience.dismiss();
    if (live.get(room.code) === room) live.delete(room.code);
  }

  peers?.listen((word) => {
    const room = live.get(word.code);
    if (!room) return;
    if (word.type === 'here') room.audience.hearOf(word.instance, word.ids);
    else if (word.type === 'give-way') room.clerk.giveWay(word.ms);
    else if (word.type === 'cheer') room.audience.cheer(word.by, word.cheer);
    else if (word.type === 'deleted' || word.revision > (room.clerk.room()?.revision ?? 0)) room.clerk.refresh();
  });

  async function find(code: string): Promise<LiveRoom | undefined> {
    const room = live.get(code);
    if (!room) {
      if (!loading.has(code)) loading.set(code, load(code));
      return loading.get(code);
    }
    room.emptyBeats = 0;
    await room.clerk.refresh();
    return live.get(code);
  }

  return {
    find,

    /** The class that a teacher's secret opens. A token that opened a table of friends opens no class. */
    async classOf(secret: string): Promise<LiveRoom | undefined> {
      const opened = await store.openedBy(keyOf(secret));
      return opened?.kind === 'class' ? find(opened.code) : undefined;
    },

    cheer({ code, audience }: LiveRoom, by: string, cheer: Cheer): void {
      audience.cheer(by, cheer);
      peers?.tell({ type: 'cheer', code, by, cheer });
    },

    async erase(codes: readonly string[]): Promise<void> {
      for (const code of codes) {
        await store.erase(code);
        await loading.get(code)?.catch(() => {});
        await live.get(code)?.clerk.reread();
        peers?.tell({ type: 'deleted', code });
      }
      if (codes.length > 0) await store.scrub();
    },

    async close(): Promise<void> {
      for (const room of live.values()) room.stopBeating();
      await Promise.all([...live.values()].map(({ clerk }) => clerk.finished()));
    },
  };
}
