import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Attempt, AttemptSchema } from '../../arithmetic/attempt.ts';
import { type Knowledge, learn } from '../../learning/knowledge.ts';
import { recallsIn } from '../../learning/report.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../learning/settings.ts';
import { MAX_WORK_SENT } from '../../protocol/limits.ts';
import type { PlayerView } from '../../protocol/views.ts';
import { stored } from '../platform/storage.ts';
import type { Learner } from './learner.ts';
import type { Channel, ChannelState } from './socket/channel.ts';
import { unsentRows } from './unsent.ts';

/** Whichever tab left them, and whoever made them. The oldest is first. */
const unsent = () => [...(unsentRows.watch().value ?? [])].sort((a, b) => a.attempt.at - b.attempt.at);
const unsentBy = (token: string) => unsent().flatMap((each) => (each.token === token ? each.attempt : []));

/** Those from before attempts had sources. They name only a pupil, and wait for that pupil's next visit. */
const earlier = stored('class-work', { schema: v.array(AttemptSchema) });

const TRY_AGAIN_MS = 5000;

function drop(attempts: readonly Attempt[]): void {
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
}

/** Keeps a pupil's page and their class in step: what they know comes down, and their attempts go up, each once. */
export function useClassWork(channel: Channel, { link, snapshot }: ChannelState, token = ''): ClassWork {
  const view = snapshot?.view.role === 'player' ? snapshot.view : undefined;
  const { code = '', pupil } = view ?? {};
  const me = pupil && view?.me.id;
  const game = snapshot?.game;
  const [told, setTold] = useState<{ me: string; knowledge: Knowledge; atTable: number; since: Attempt[] }>();

  useSending(channel, link === 'live' ? view : undefined, token);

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
    if (!told || told.me !== me) return undefined;
    const made = [...told.since, ...(game?.attempts.slice(told.atTable) ?? [])].sort((a, b) => a.at - b.at);
    return learn(told.knowledge, recallsIn(made, new Date().getTimezoneOffset()));
  }, [told, me, game?.attempts]);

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
    isSent: unsentBy(token).length === 0,
  };
}

/** Sends what this device holds for the class, a few of one sign-in's at a time. */
function useSending(channel: Channel, view: PlayerView | undefined, token: string): void {
  const code = view?.pupil && view.code;
  const [failures, setFailures] = useState(0);
  /** Removed pupils' sign-ins, and attempts that the class could not read. They wait for the next visit. */
  const [held, setHeld] = useState<readonly string[]>([]);

  const old = (earlier.current.value ?? []).filter(
    ({ id, player }) => view?.pupil?.rows.includes(player) && !held.includes(id),
  );
  const waiting = unsent().find(
    (each) => each.code === code && !held.includes(each.token) && !held.includes(each.attempt.id),
  );
  const sender = old.length > 0 ? token : (waiting?.token ?? token);
  const theirs = old.length > 0 ? old : waiting ? unsentBy(sender) : [];
  const attempts = theirs.filter(({ id }) => !held.includes(id)).slice(0, MAX_WORK_SENT);

  useEffect(() => {
    if (!code || attempts.length === 0) return undefined;
    let later: ReturnType<typeof setTimeout> | undefined;
    const message = { code, token: sender, attempts, sentAt: Date.now(), earlier: old.length > 0 };
    channel.ask('work', message).then((reply) => {
      // The class is there, so a sign-in that it does not know has been erased.
      if (reply.ok || reply.reason === 'not-found') drop(attempts);
      else if (reply.reason === 'bad-message') setHeld([...held, ...attempts.map(({ id }) => id)]);
      else if (reply.reason === 'removed') setHeld([...held, sender]);
      else later = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
    });
    return () => clearTimeout(later);
  }, [attempts[0]?.id, code, failures]);
}
