import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { Cheer, Message, MessageName } from '../../../protocol/messages.ts';
import { applyNews, type News, type RoomSnapshot } from '../../../protocol/news.ts';
import { type Reason, type Refused, refuse } from '../../../protocol/refusals.ts';
import type { ReplyTo } from '../../../protocol/replies.ts';
import { readNews, readReply } from './parse.ts';
import { reconnectingSocket, type SocketOptions } from './reconnecting.ts';

export type Entry = Message<'enter'>;
type Cheered = Extract<News, { type: 'cheer' }>;
type Askable = Exclude<MessageName, 'enter' | 'cheer'>;

export interface ChannelState {
  /** `lost` is any time after the first try when the snapshot may be behind. */
  link: 'connecting' | 'live' | 'lost';
  /** The last that was known, which outlasts a lost link. */
  snapshot: RoomSnapshot | null;
  /** Why the server will not take this page in. The channel keeps trying, unless that is `not-found` or `bad-message`. */
  refusal: Reason | null;
}

/** A page's whole conversation with the server. It needs no browser. */
export interface Channel {
  /** Sends a message as often as it takes to get an answer, across lost links and restarts. Never rejects. */
  ask<Name extends Askable>(name: Name, message: Message<Name>): Promise<ReplyTo<Name>>;
  /** Follows a room from now on, in place of any other. */
  enter(entry: Entry): void;
  readonly state: ReadonlySignal<ChannelState>;
  /** Now or never: a cheer that came late would make no sense. */
  cheer(cheer: Cheer): void;
  /** The latest that anyone sent. */
  readonly cheered: ReadonlySignal<Cheered | undefined>;
  /** What has been asked and not yet answered, oldest first. */
  unanswered(): { name: Askable; message: unknown }[];
  wake(): void;
  /** Whatever is unanswered is refused as `not-entered`. */
  close(): void;
}

interface PendingRequest {
  name: Askable;
  message: unknown;
  sent: boolean;
  send(): void;
  refuse(refused: Refused): void;
}

const FROM_INSIDE: readonly Askable[] = ['move', 'hand-move', 'act', 'teach', 'work', 'knowledge'];
const PASSING: readonly Reason[] = ['stopping', 'too-fast'];
const FINAL: readonly Reason[] = ['not-found', 'bad-message'];
const ASK_AGAIN_MS = 1000;

export function openChannel(options: SocketOptions): Channel {
  const state = signal<ChannelState>({ link: 'connecting', snapshot: null, refusal: null });
  const cheered = signal<Cheered | undefined>(undefined);
  let entry: Entry | undefined;
  /** Why the last entry was given up. A new socket does not change that. */
  let shutOut: Reason | null = null;
  let stage: 'down' | 'outside' | 'entering' | 'inside' | 'closed' = 'down';
  /** Counts the times that `enter` was sent, so that only the latest reply is believed. */
  let entries = 0;
  let later: ReturnType<typeof setTimeout> | undefined;
  const unanswered = new Set<PendingRequest>();

  const socket = reconnectingSocket(options, {
    up() {
      stage = 'outside';
      if (!entry) change({ link: 'live', refusal: shutOut });
      flush();
    },
    down(refusal) {
      stage = 'down';
      for (const request of unanswered) request.sent = false;
      change({ link: 'lost', refusal: refusal ?? null });
    },
    news: (sent) => take(readNews(sent)),
  });

  function change(changes: Partial<ChannelState>) {
    state.value = { ...state.peek(), ...changes };
  }

  /** Sends whatever is waiting and can go. */
  function flush() {
    if (stage === 'down' || stage === 'closed') return;
    if (stage === 'outside' && entry) sendEntry(entry);
    for (const request of unanswered) {
      const mustWait = stage === 'entering' && FROM_INSIDE.includes(request.name);
      if (!request.sent && !mustWait) request.send();
    }
  }

  function flushLater() {
    clearTimeout(later);
    later = setTimeout(flush, ASK_AGAIN_MS);
  }

  function sendEntry(message: Entry) {
    stage = 'entering';
    const count = ++entries;
    socket.send('enter', message, (sent) => {
      if (count !== entries) return;
      const reply = readReply('enter', sent);
      stage = reply.ok ? 'inside' : 'outside';
      socket.expectHeartbeats(reply.ok);
      if (reply.ok) {
        change({ link: 'live', snapshot: reply.snapshot, refusal: null });
        flush();
      } else if (FINAL.includes(reply.reason)) {
        entry = undefined;
        shutOut = reply.reason;
        change({ link: 'live', snapshot: null, refusal: shutOut });
        flush();
      } else {
        flushLater();
        change({ link: 'lost', refusal: reply.reason });
      }
    });
  }

  function take(news: News | undefined) {
    const before = state.peek().snapshot;
    if (stage !== 'inside' || !before) return;
    const snapshot = news ? applyNews(before, news) : 'gap';
    if (snapshot === before) return;
    if (snapshot === 'gap') {
      stage = 'outside';
      change({ link: 'lost' });
      flush();
      return;
    }
    if (snapshot.view.role === 'outside' && snapshot.view.reason !== 'removed') {
      // Only a removed pupil can be let back. Entering again would swap this reason for a bare `not-found`.
      entry = undefined;
      socket.expectHeartbeats(false);
    }
    change({ snapshot });
    if (news?.type === 'cheer') cheered.value = news;
  }

  function ask<Name extends Askable>(name: Name, message: Message<Name>): Promise<ReplyTo<Name>> {
    return new Promise((resolve) => {
      if (stage === 'closed') return resolve(refuse('not-entered'));
      const request: PendingRequest = {
        name,
        message,
        sent: false,
        refuse: resolve,
        send() {
          request.sent = true;
          socket.send(name, message, answered);
        },
      };

      function answered(sent: unknown) {
        const reply: ReplyTo<Askable> = readReply(name, sent);
        if (!reply.ok && PASSING.includes(reply.reason)) {
          request.sent = false;
          return flushLater();
        }
        // Here and not after an `await`, by when later news may have overtaken it.
        const { news } = reply as { news?: News };
        if (news) take(news);
        if (reply.ok && name === 'move' && stage === 'entering') {
          // The snapshot does not show the move yet. Asking again puts the answer after the new snapshot.
          request.sent = false;
          return;
        }
        unanswered.delete(request);
        resolve(reply as ReplyTo<Name>);
      }

      unanswered.add(request);
      flush();
    });
  }

  return {
    ask,
    enter(next) {
      entry = next;
      shutOut = null;
      if (stage === 'entering' || stage === 'inside') stage = 'outside';
      if (state.peek().refusal) change({ refusal: null });
      flush();
    },
    state,
    cheered,
    cheer(cheer) {
      if (stage === 'inside') socket.send('cheer', { cheer }, () => {});
    },
    unanswered: () => [...unanswered].map(({ name, message }) => ({ name, message })),
    wake: socket.wake,
    close() {
      stage = 'closed';
      clearTimeout(later);
      socket.close();
      for (const request of unanswered) request.refuse(refuse('not-entered'));
      unanswered.clear();
    },
  };
}
