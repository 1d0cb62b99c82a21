import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import { learn } from '../../learning/knowledge.ts';
import { recallsIn } from '../../learning/report.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../learning/settings.ts';
import { MAX_WORK_SENT } from '../../protocol/limits.ts';
import type { PlayerView } from '../../protocol/views.ts';
import { collection, read, write } from '../platform/database.ts';
import { storageTrouble, stored } from '../platform/storage.ts';
import type { Learner } from './learner.ts';
import type { Channel, ChannelState } from './socket/channel.ts';

const UnsentSchema = v.object({ code: v.string(), token: v.string(), attempt: AttemptSchema });
type Unsent = v.InferOutput<typeof UnsentSchema>;

/** Attempts made away from a table, until the class has them. Each waits with the sign-in that made it. */
const rows = collection('unsent', { schema: UnsentSchema });
/** The same for this page, which goes on sending them if the device cannot store them. */
const unsent = signal<readonly Unsent[]>([]);
/** Those from before attempts had sources. They name only a pupil, and wait for that pupil's next visit. */
const earlier = stored('class-work', { schema: v.array(AttemptSchema) });

const TRY_AGAIN_MS = 5000;

const cannotSave = () => {
  storageTrouble.value = 'cannot-save';
};

function keep(made: Unsent): void {
  if (unsent.peek().some(({ attempt }) => attempt.id === made.attempt.id)) return;
  unsent.value = [...unsent.peek(), made];
  write((all) => all.put(rows, made.code, made.attempt.id, made)).catch(cannotSave);
}

/** Takes up what any tab has left on this device, whoever made it. */
async function takeUp(code: string): Promise<void> {
  const left = await read((all) => all.all(rows, code));
  const held = new Set(unsent.peek().map(({ attempt }) => attempt.id));
  const more = left.filter(({ attempt }) => !held.has(attempt.id));
  if (more.length > 0) unsent.value = [...unsent.peek(), ...more].sort((a, b) => a.attempt.at - b.attempt.at);
}

function drop(code: string, ids: readonly string[]): void {
  unsent.value = unsent.peek().filter(({ attempt }) => !ids.includes(attempt.id));
  const rest = earlier.read()?.filter(({ id }) => !ids.includes(id));
  if (rest) earlier.write(rest.length > 0 ? rest : undefined);
  // One that stays is sent again, which does nothing.
  write((all) => {
    for (const id of ids) all.delete(rows, code, id);
  }).catch(() => {});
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
  const own = () => unsent.peek().flatMap((each) => (each.token === token ? each.attempt : []));
  const [told, setTold] = useState<{ me: string; knowledge: Knowledge; atTable: number; since: Attempt[] }>();

  useSending(channel, link === 'live' ? view : undefined, token);

  useEffect(() => {
    let wanted = link === 'live';
    if (!me || !wanted) return undefined;
    channel.ask('knowledge', { pupil: me }).then((reply) => {
      if (!wanted) return;
      const atTable = channel.state.peek().snapshot?.game?.attempts.length ?? 0;
      setTold({ me, knowledge: reply.ok ? reply.knowledge : {}, atTable, since: own() });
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
    keep({ code, token, attempt });
    setTold((before) => before && { ...before, since: [...before.since, attempt] });
  }

  return {
    learner: { knowledge: knowledge ?? {}, settings: pupil?.settings ?? DEFAULT_CHILD_SETTINGS, record },
    isReady: knowledge !== undefined,
    isSent: unsent.value.every((each) => each.token !== token),
  };
}

/** Sends what this device holds for the class, a few of one sign-in's at a time. */
function useSending(channel: Channel, view: PlayerView | undefined, token: string): void {
  const code = view?.pupil && view.code;
  const [failures, setFailures] = useState(0);
  /** The sign-ins of removed pupils, whose work waits in case they are let back. */
  const [held, setHeld] = useState<readonly string[]>([]);

  useEffect(() => void (code && takeUp(code).catch(() => {})), [code]);

  const old = (earlier.current.value ?? []).filter(({ player }) => view?.pupil?.rows.includes(player));
  const waiting = unsent.value.filter((each) => each.code === code && !held.includes(each.token));
  const sender = old.length > 0 ? token : (waiting[0]?.token ?? token);
  const theirs = old.length > 0 ? old : waiting.flatMap((each) => (each.token === sender ? each.attempt : []));
  const attempts = theirs.slice(0, MAX_WORK_SENT);

  useEffect(() => {
    if (!code || attempts.length === 0) return undefined;
    let later: ReturnType<typeof setTimeout> | undefined;
    const message = { code, token: sender, attempts, sentAt: Date.now(), earlier: old.length > 0 };
    channel.ask('work', message).then((reply) => {
      // The class is there, so a sign-in that it does not know has been erased.
      if (reply.ok || reply.reason === 'bad-message' || reply.reason === 'not-found')
        drop(
          code,
          attempts.map(({ id }) => id),
        );
      else if (reply.reason === 'removed') setHeld([...held, sender]);
      else later = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
    });
    return () => clearTimeout(later);
  }, [attempts[0]?.id, code, failures]);
}
