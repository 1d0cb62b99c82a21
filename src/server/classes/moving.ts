import * as v from 'valibot';
import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Copy } from '../../classroom/class.ts';
import { carry } from '../../classroom/moving.ts';
import type { Answer } from '../../learning/report.ts';
import { ChildSchema } from '../../learning/roster.ts';
import type { Source } from '../../learning/sources.ts';
import { countedFor } from '../../learning/sources.ts';
import { memberWithId } from '../room/room.ts';
import type { Services } from '../services.ts';
import type { Store } from '../store/store.ts';
import type { ClassRoom } from './class-room.ts';
import { asClass } from './class-room.ts';
import { answersBySource } from './report.ts';

/** A pupil's row and all that counts for them, to take to another class. It is empty if they are not in this one. */
export async function copyOfChild(store: Store, room: ClassRoom, child = ''): Promise<Copy> {
  const pupil = memberWithId(room, child);
  if (!pupil) return { children: [], sources: [] };
  const held = await answersBySource(store, room, countedFor(child, room.sources.values()));
  // A sign-in with no answers goes too, since its device may hold some.
  const sources = [...held].flatMap(([id, answers]) => {
    const source = room.sources.get(id);
    return source ? carry(source, answers) : [];
  });
  // Their key and their login card are this class's alone.
  return { children: [v.parse(ChildSchema, pupil)], sources };
}

/** The class that has a sign-in now: the one that it was made in, or else the one that its child has moved to. */
export async function findSignIn({ rooms, store }: Services, code: string | undefined, id: string) {
  async function inClass(code: string | undefined) {
    const live = code ? await rooms.find(code) : undefined;
    const room = asClass(live?.queue.room());
    const source = room?.sources.get(id);
    return live && room && source && { live, room, source };
  }
  return (await inClass(code)) ?? inClass(await store.classWith(id));
}

/** Leaves out what came with the child. The old class had stored it, but its reply was lost, and it has other ids here. */
export async function notCarried(
  store: Store,
  room: ClassRoom,
  { id, carried }: Source,
  attempts: readonly Attempt[],
): Promise<readonly Attempt[]> {
  if (!carried) return attempts;
  const came = (await store.attempts.inSources(room.code, [id], room.revision)).slice(0, carried);
  const tryOf = ({ question, answer }: Answer) => `${question} ${answer}`;
  const tries = new Set(came.map(({ answer }) => tryOf(answer)));
  return attempts.filter((attempt) => !tries.has(tryOf(attempt)));
}
