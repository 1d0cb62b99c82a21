import * as v from 'valibot';
import type { Copy } from '../../classroom/class.ts';
import { carry } from '../../classroom/moving.ts';
import { ChildSchema } from '../../learning/roster.ts';
import { countedFor } from '../../learning/sources.ts';
import { memberWithId } from '../room/room.ts';
import type { Store } from '../store/store.ts';
import type { ClassRoom } from './class-room.ts';
import { answersBySource } from './report.ts';

/** A pupil's row and all that counts for them, to take to another class. It is empty if they are not in this one. */
export async function copyOfChild(store: Store, room: ClassRoom, child = ''): Promise<Copy> {
  const pupil = memberWithId(room, child);
  if (!pupil) return { children: [], sources: [] };
  const held = await answersBySource(store, room, countedFor(child, room.sources.values()));
  const sources = [...held].flatMap(([id, answers]) => {
    const source = room.sources.get(id);
    return source && answers.length > 0 ? carry(source, answers) : [];
  });
  // Their key and their login card are this class's alone.
  return { children: [v.parse(ChildSchema, pupil)], sources };
}
