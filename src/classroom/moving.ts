import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { type Attempt, AttemptSchema } from '../arithmetic/attempt.ts';
import { text } from '../arithmetic/fields.ts';
import type { Answer } from '../learning/report.ts';
import type { Source } from '../learning/sources.ts';
import { attemptsOfHandIn, type HandIn, isFuller, readHandIn, sourceOf } from './homework/hand-in.ts';

// How a source travels between classes and into files. A hand-in goes as the link that it came as. A server keeps no
// links, so a child who changes class carries each source's attempts instead.

/** Like the report's paths. With `?child=ID`, it answers with a `CopySchema`: that child's row and work. */
export const CARRY_PATH = 'api/class/carry';

/** No link has this character. The size of the JSON follows, and then the JSON, deflated. */
const PREFIX = '~';
/** Several years of one sign-in, and less than one request to a server. */
export const CarriedSchema = v.pipe(text(800_000), v.startsWith(PREFIX));
const MOST_BYTES = 10_000_000;
const AttemptsSchema = v.array(v.omit(AttemptSchema, ['id', 'player']));

export type Copied = Source & { payload: string };

/** What a source holds: a browser stores the payload, and a server the attempts. */
export interface Contents {
  payload: string;
  attempts: readonly Attempt[];
}

export function contentsOf(handIn: HandIn, source: Source): Contents {
  return { payload: handIn.payload, attempts: attemptsOfHandIn(handIn, source) };
}

/** A source as its child takes it along. It is no sign-in to the new class, nor a hand-in of that class's homework. */
export function carry(source: Source, answers: readonly Answer[]): Copied {
  const json = strToU8(JSON.stringify(v.parse(AttemptsSchema, answers)));
  const payload = `${PREFIX}${json.length} ${base64.encode(deflateSync(json))}`;
  return { ...source, kind: 'earlier', carried: answers.length, payload };
}

/** A copy's source, as its payload shows it to be, or `undefined` if that cannot be read. */
export function openCopied({ payload, ...copied }: Copied): { source: Source; contents: Contents } | undefined {
  if (payload.startsWith(PREFIX)) {
    const attempts = attemptsCarried(payload, copied.id);
    const source = { ...copied, kind: 'earlier', carried: attempts?.length } as const;
    return attempts && { source, contents: { payload, attempts } };
  }
  const read = readHandIn(payload);
  if (!read.ok) return undefined;
  const source = sourceOf(read.handIn, copied.at);
  const handIn = source.handIn && { ...source.handIn, formerDevice: copied.handIn?.formerDevice };
  return { source: { ...source, handIn }, contents: contentsOf(read.handIn, source) };
}

function attemptsCarried(payload: string, player: string): Attempt[] | undefined {
  const [size, packed = ''] = payload.slice(PREFIX.length).split(' ');
  try {
    // What does not fit the buffer is cut off, and then is not JSON.
    const json = inflateSync(base64.decode(packed), { out: new Uint8Array(Math.min(Number(size), MOST_BYTES)) });
    const attempts = v.parse(AttemptsSchema, JSON.parse(strFromU8(json)), { abortEarly: true });
    return attempts.map((attempt, place) => ({ ...attempt, player, id: `carried-${place}` }));
  } catch {
    return undefined;
  }
}

/** Whether a copy has more than the class has. A sign-in that was made here is never replaced by a copy of itself. */
export function isFullerCopy(copy: Source, known: Source): boolean {
  if (known.kind === 'hand-in' || known.handIn) return isFuller(copy, known);
  return known.carried !== undefined && (copy.carried ?? 0) > known.carried;
}
