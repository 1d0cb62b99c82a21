import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { type Attempt, AttemptSchema } from '../../arithmetic/attempt.ts';
import { type Knowledge, learn, recallsOf } from '../../learning/knowledge.ts';
import { unpackKnowledge } from '../../learning/packed-knowledge.ts';
import { MAX_WORK_SENT } from '../../protocol/limits.ts';
import { stored } from '../platform/storage.ts';
import type { Channel, ChannelState } from './socket/channel.ts';

/** Attempts made away from a table, until the class has them. They wait through a reload, or for a pupil's next visit. */
const unsent = stored('class-work', { schema: v.array(AttemptSchema) });

/** Hours of practice with no network. The oldest go first. */
const MOST_UNSENT = 1000;
const TRY_AGAIN_MS = 5000;

const unsentBy = (pupil: string | undefined) => (unsent.current.value ?? []).filter(({ player }) => player === pupil);

export interface ClassWork {
  /** `undefined` until the class has said. */
  knowledge: Knowledge | undefined;
  /** Call it for every try, as it is made. */
  save(attempt: Attempt): void;
  isSent: boolean;
}

/** Keeps a pupil's page and their class in step: what they know comes down, and their attempts go up, each once. */
export function useClassWork(channel: Channel, { link, snapshot }: ChannelState): ClassWork {
  const view = snapshot?.view;
  const pupil = view?.role === 'player' && view.kind === 'class' ? view.me.id : undefined;
  const game = snapshot?.game;
  const batch = unsentBy(pupil).slice(0, MAX_WORK_SENT);
  const [failures, setFailures] = useState(0);
  const [told, setTold] = useState<{ pupil: string; knowledge: Knowledge; atTable: number; since: Attempt[] }>();

  useEffect(() => {
    if (batch.length === 0 || link !== 'live') return undefined;
    let later: ReturnType<typeof setTimeout> | undefined;
    channel.ask('work', { attempts: batch, sentAt: Date.now() }).then((reply) => {
      if (!reply.ok && reply.reason !== 'bad-message') {
        later = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
        return;
      }
      const rest = (unsent.read() ?? []).filter(({ id }) => batch.every((sent) => sent.id !== id));
      unsent.write(rest.length > 0 ? rest : undefined);
    });
    return () => clearTimeout(later);
  }, [batch[0]?.id, link, failures]);

  useEffect(() => {
    let wanted = pupil !== undefined && link === 'live';
    if (!pupil || !wanted) return undefined;
    channel.ask('knowledge', { pupil }).then((reply) => {
      if (!wanted) return;
      const knowledge = (reply.ok && unpackKnowledge(reply.knowledge)) || {};
      const atTable = channel.state.peek().snapshot?.game?.attempts.length ?? 0;
      setTold({ pupil, knowledge, atTable, since: unsentBy(pupil) });
    });
    return () => {
      wanted = false;
    };
  }, [pupil, game?.id, link, view?.role === 'player' && view.phase]);

  // The page goes on with the same fold, so that a fact missed in one round is in the next warm-up.
  const knowledge = useMemo(() => {
    if (!told || told.pupil !== pupil) return undefined;
    const made = [...told.since, ...(game?.attempts.slice(told.atTable) ?? [])].sort((a, b) => a.at - b.at);
    return learn(told.knowledge, recallsOf(made, new Date().getTimezoneOffset()));
  }, [told, pupil, game?.attempts]);

  function save(attempt: Attempt) {
    unsent.write([...(unsent.read() ?? []), attempt].slice(-MOST_UNSENT));
    setTold((before) => before && { ...before, since: [...before.since, attempt] });
  }

  return { knowledge, save, isSent: batch.length === 0 };
}
