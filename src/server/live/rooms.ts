import { HEARTBEAT_MS } from '../../protocol/limits.ts';
import type { Cheer } from '../../protocol/messages.ts';
import { asClass, inClass } from '../classes/class-room.ts';
import { closeForgottenLesson } from '../classes/lessons.ts';
import type { Clock } from '../clock.ts';
import type { Logger } from '../log.ts';
import type { Room } from '../room/room.ts';
import { hashToken, newId, secureRandom } from '../secrets.ts';
import type { Store } from '../store/store.ts';
import { type Audience, createAudience } from './audience.ts';
import { gatherRooms } from './gathering.ts';
import { type ChangeQueue, createQueue } from './queue.ts';

/** How many heartbeats a room stays in memory with nobody connected. */
const EMPTY_HEARTBEATS = 20;

const PEER_REPLY_MS = 1000;

/** What instances tell each other about a room. All of it may be lost: the store holds the truth. */
type PeerMessage = { code: string } & (
  | { type: 'stored'; revision: number }
  | { type: 'deleted' }
  | { type: 'who-is-here' }
  | { type: 'give-way'; ms: number }
  | { type: 'here'; instance: string; ids: string[] }
  | { type: 'cheer'; by: string; cheer: Cheer }
);

export interface Peers {
  publish(message: PeerMessage): void;
  subscribe(listener: (message: PeerMessage) => void): void;
}

export interface LiveRoom {
  code: string;
  audience: Audience;
  queue: ChangeQueue;
  /** Resolves once another instance has said who is connected to it, or has had the time to. */
  presenceKnown(): Promise<void>;
  notePresence(): void;
  emptyHeartbeats: number;
  stopHeartbeat(): void;
}

export type Rooms = ReturnType<typeof createRooms>;

/** The rooms that are in memory. */
export function createRooms(store: Store, log: Logger, clock: Clock, peers?: Peers, randomForRoom = secureRandom) {
  const instance = newId();
  const gather = gatherRooms(clock);
  const live = new Map<string, LiveRoom>();
  const loading = new Map<string, Promise<LiveRoom | undefined>>();

  async function load(code: string): Promise<LiveRoom | undefined> {
    const room = await store.read(code).finally(() => loading.delete(code));
    if (room) live.set(code, track(room));
    return live.get(code);
  }

  function track(room: Room): LiveRoom {
    const { code } = room;
    const audience = createAudience(room, clock, (ids) => peers?.publish({ type: 'here', code, instance, ids }));
    const queue = createQueue(room, audience, {
      store,
      log,
      clock,
      random: randomForRoom(),
      gather,
      shared: peers !== undefined,
      stored: ({ revision }) => peers?.publish({ type: 'stored', code, revision }),
      askPeersToWait: (ms) => peers?.publish({ type: 'give-way', code, ms }),
      gone: () => unload(tracked),
    });
    // Each room has its own timer, which spreads the heartbeats of thousands of connections out.
    const stopHeartbeat = clock.every(HEARTBEAT_MS, () => heartbeat(tracked));
    let asking: Promise<void> | undefined = peers ? undefined : Promise.resolve();
    const presenceKnown = () => {
      asking ??= new Promise((resolve) => {
        tracked.notePresence = resolve;
        clock.after(PEER_REPLY_MS, resolve);
        peers?.publish({ type: 'who-is-here', code });
      });
      return asking;
    };
    const tracked: LiveRoom = {
      code,
      audience,
      queue,
      presenceKnown,
      notePresence() {},
      emptyHeartbeats: 0,
      stopHeartbeat,
    };
    return tracked;
  }

  function heartbeat(room: LiveRoom): void {
    room.audience.heartbeat();
    if (room.queue.finished()) return;
    const stored = asClass(room.queue.room());
    if (stored && closeForgottenLesson(stored, clock.now()) !== stored) {
      room.queue.run(inClass((before, { at }) => closeForgottenLesson(before, at)));
    }
    room.emptyHeartbeats = room.audience.isEmpty() ? room.emptyHeartbeats + 1 : 0;
    if (room.emptyHeartbeats >= EMPTY_HEARTBEATS) unload(room);
    // A message from another instance can be lost, as when the database restarts.
    else if (room.emptyHeartbeats === 0) room.queue.refresh();
  }

  function unload(room: LiveRoom): void {
    room.stopHeartbeat();
    room.audience.dismiss();
    if (live.get(room.code) === room) live.delete(room.code);
  }

  peers?.subscribe((message) => {
    const room = live.get(message.code);
    if (!room) return;
    if (message.type === 'here') {
      room.audience.setPeerPresence(message.instance, message.ids);
      room.notePresence();
    } else if (message.type === 'who-is-here') room.audience.announce();
    else if (message.type === 'give-way') room.queue.delayNextWrite(message.ms);
    else if (message.type === 'cheer') room.audience.cheer(message.by, message.cheer);
    else if (message.type === 'deleted' || message.revision > (room.queue.room()?.revision ?? 0)) room.queue.refresh();
  });

  async function find(code: string): Promise<LiveRoom | undefined> {
    const room = live.get(code);
    if (!room) {
      if (!loading.has(code)) loading.set(code, load(code));
      return loading.get(code);
    }
    room.emptyHeartbeats = 0;
    await room.queue.refresh();
    return live.get(code);
  }

  return {
    find,

    /** The class that a teacher's secret opens. A token that opened a table of friends opens no class. */
    async classOf(secret: string): Promise<LiveRoom | undefined> {
      const code = await store.openClass(hashToken(secret));
      return code === undefined ? undefined : find(code);
    },

    cheer({ code, audience }: LiveRoom, by: string, cheer: Cheer): void {
      audience.cheer(by, cheer);
      peers?.publish({ type: 'cheer', code, by, cheer });
    },

    async erase(codes: readonly string[]): Promise<void> {
      for (const code of codes) {
        await store.erase(code);
        await loading.get(code)?.catch(() => {});
        await live.get(code)?.queue.reread();
        peers?.publish({ type: 'deleted', code });
      }
    },

    async close(): Promise<void> {
      for (const room of live.values()) room.stopHeartbeat();
      await Promise.all([...live.values()].map(({ queue }) => queue.finished()));
    },
  };
}
