import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Attempt, AttemptSchema } from '../../arithmetic/attempt.ts';
import { type Knowledge, learn } from '../../learning/knowledge.ts';
import { recallsIn } from '../../learning/report.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../learning/settings.ts';
import type { Progress } from '../../protocol/homework.ts';
import { MAX_WORK_SENT } from '../../protocol/limits.ts';
import type { PlayerView } from '../../protocol/views.ts';
import { stored } from '../platform/storage.ts';
import type { SeenHomework } from './class-homework.ts';
import { keepSeen, seenPupils, seenWith } from './class-homework.ts';
import type { Learner } from './learner.ts';
import type { Channel, ChannelState } from './socket/channel.ts';
import type { UnsentProgress } from './unsent.ts';
import { unsentProgressRows, unsentRows } from './unsent.ts';

/** Whichever tab left them, and whoever made them. The oldest is first. */
const unsent = () => [...(unsentRows.watch().value ?? [])].sort((a, b) => a.attempt.at - b.attempt.at);
const unsentBy = (token: string) => unsent().flatMap((each) => (each.token === token ? each.attempt : []));

const unsentProgress = () => unsentProgressRows.watch().value ?? [];

/** Those from before attempts had sources. They name only a pupil, and wait for that pupil's next visit. */
const earlier = stored('class-work', { schema: v.array(AttemptSchema) });

const TRY_AGAIN_MS = 5000;

function drop(attempts: readonly Attempt[], step?: UnsentProgress): void {
  // The child may have got further while it was on its way.
  if (step && unsentProgress().some((each) => JSON.stringify(each) === JSON.stringify(step)))
    unsentProgressRows.delete(step);
  const ids = new Set(attempts.map(({ id }) => id));
  unsentRows.delete(...unsent().filter(({ attempt }) => ids.has(attempt.id)));
  const rest = earlier.read()?.filter(({ id }) => !ids.has(id));
  if (rest) earlier.write(rest.length > 0 ? rest : undefined);
}

export interface ClassWork {
  /** Its `record` is for attempts that the server's table does not see. */
  learner: Learner;
  /** Whether the class has said what they know. */
  isReady: boolean;
  isSent: boolean;
  /** The latest first. */
  homework: readonly SeenHomework[];
  /** Tells the class how far a homework has got, after the answers that took it there. */
  report(progress: Progress): void;
}

/** Keeps a pupil's page and their class in step: what they know comes down, and their attempts go up, each once. */
export function useClassWork(channel: Channel, { link, snapshot }: ChannelState, code: string, token = ''): ClassWork {
  const view = snapshot?.view.role === 'player' ? snapshot.view : undefined;
  const pupil = view?.pupil;
  const seen = seenWith(code, token);
  const me = pupil && view?.me.id;
  const game = snapshot?.game;
  const [told, setTold] = useState<{ me: string; knowledge: Knowledge; atTable: number; since: Attempt[] }>();

  useSending(channel, link === 'live' ? code : undefined, view, token);

  useEffect(() => {
    let wanted = link === 'live';
    if (!me || !wanted) return undefined;
    channel.ask('knowledge', { pupil: me }).then((reply) => {
      if (!wanted) return;
      const atTable = channel.state.peek().snapshot?.game?.attempts.length ?? 0;
      setTold({ me, knowledge: reply.ok ? reply.knowledge : {}, atTable, since: unsentBy(token) });
    });
    return () => {
      wanted = false;
    };
  }, [me, game?.id, link, view?.phase, pupil?.rows.length]);

  // The page goes on with the same fold, so that a fact missed in one round is in the next warm-up.
  const knowledge = useMemo(() => {
    const timezoneOffset = new Date().getTimezoneOffset();
    if (!told || told.me !== me) {
      return link === 'lost' && seen ? learn(seen.knowledge, recallsIn(unsentBy(token), timezoneOffset)) : undefined;
    }
    const made = [...told.since, ...(game?.attempts.slice(told.atTable) ?? [])].sort((a, b) => a.at - b.at);
    return learn(told.knowledge, recallsIn(made, timezoneOffset));
  }, [told, me, game?.attempts, link === 'lost' && seen, !told && unsentBy(token).length]);

  const isRead = seenPupils() !== undefined;
  useLayoutEffect(() => {
    // Only the class's own word is kept, since what is still unsent is added to it when it is used.
    if (view && link === 'live') keepSeen(token, view, told?.me === me ? told?.knowledge : undefined);
  }, [view, link, told?.knowledge, isRead]);

  function record(attempt: Attempt) {
    unsentRows.put({ code, token, attempt });
    setTold((before) => before && { ...before, since: [...before.since, attempt] });
  }

  return {
    learner: {
      id: view?.me.id ?? '',
      knowledge: knowledge ?? {},
      settings: pupil?.settings ?? DEFAULT_CHILD_SETTINGS,
      record,
    },
    isReady: knowledge !== undefined,
    isSent: unsentBy(token).length === 0 && unsentProgress().every((each) => each.token !== token),
    homework: seen && seen.me.id === view?.me.id ? seen.homework : [],
    report(progress) {
      unsentProgressRows.put({ code, token, progress });
    },
  };
}

/**
 * Sends what this device holds for any class, a few of one sign-in's at a time, while the class `code` can be reached.
 * Nobody need have come in: a child who worked offline may have lost their place to another device, or changed class.
 */
function useSending(channel: Channel, code: string | undefined, view: PlayerView | undefined, token: string): void {
  const [failures, setFailures] = useState(0);
  /** Sign-ins that the class will not take just now, and attempts that it could not read. They wait for the next visit. */
  const [held, setHeld] = useState<readonly string[]>([]);
  const isIn = view?.pupil !== undefined;
  useEffect(() => setHeld((before) => (before.length > 0 ? [] : before)), [isIn]);
  const isFree = (row: { token: string }) => !held.includes(row.token);

  const old = (earlier.current.value ?? []).filter(
    ({ id, player }) => view?.pupil?.rows.includes(player) && !held.includes(id) && !held.includes(token),
  );
  const waiting = unsent().find((each) => isFree(each) && !held.includes(each.attempt.id));
  // Homework is not called done until its answers are there.
  const step = old.length > 0 || waiting ? undefined : unsentProgress().find(isFree);
  const { code: madeIn, token: sender } = (old.length === 0 && (waiting ?? step)) || { code, token };
  const theirs = old.length > 0 ? old : waiting ? unsentBy(sender) : [];
  const attempts = theirs.filter(({ id }) => !held.includes(id)).slice(0, MAX_WORK_SENT);

  useEffect(() => {
    if (!code || !madeIn || (attempts.length === 0 && !step)) return undefined;
    let later: ReturnType<typeof setTimeout> | undefined;
    const message = { code: madeIn, token: sender, attempts, sentAt: Date.now(), earlier: old.length > 0 };
    channel.ask('work', { ...message, progress: step?.progress }).then((reply) => {
      // Once the class is seen to be there, a sign-in that it does not know has been erased.
      if (reply.ok || (reply.reason === 'not-found' && isIn && madeIn === code)) drop(attempts, step);
      else if (reply.reason === 'bad-message' && !step) setHeld([...held, ...attempts.map(({ id }) => id)]);
      else if (['removed', 'not-found', 'bad-message'].includes(reply.reason)) setHeld([...held, sender]);
      else later = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
    });
    return () => clearTimeout(later);
  }, [attempts[0]?.id, JSON.stringify(step), code, isIn, failures]);
}
