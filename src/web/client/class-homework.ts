import * as v from 'valibot';
import { IdSchema } from '../../arithmetic/fields.ts';
import { isFurther } from '../../classroom/homework/homework.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import { KnowledgeSchema } from '../../learning/report.ts';
import { ChildSettingsSchema } from '../../learning/settings.ts';
import type { PupilsHomework } from '../../protocol/homework.ts';
import { PupilsHomeworkSchema } from '../../protocol/homework.ts';
import type { RoomSnapshot } from '../../protocol/news.ts';
import type { PlayerView } from '../../protocol/views.ts';
import { PlayerSchema } from '../../table/players.ts';
import { SettingsSchema } from '../../table/settings.ts';
import { liveCollection } from '../platform/live-rows.ts';
import { newId } from '../platform/random.ts';
import { partsRows } from './assignments.ts';
import { today } from './players.ts';
import { tickets } from './tickets.ts';

const SeenSchema = v.object({
  code: v.string(),
  /** The pupil's latest sign-in here. Work that is done offline is filed under it. */
  token: v.string(),
  me: PlayerSchema,
  className: v.string(),
  /** Whether the class comes in only with login cards, and the card that this pupil came in with. */
  cards: v.boolean(),
  card: v.optional(v.string()),
  settings: ChildSettingsSchema,
  /** The class's rules for a game. */
  rules: SettingsSchema,
  knowledge: KnowledgeSchema,
  /** `parts` is the id of the row that says how far each has got on this device. */
  homework: v.array(v.object({ ...PupilsHomeworkSchema.entries, parts: IdSchema })),
});

/** A pupil who has homework, as this device last saw them. It is all that they need to do it with no connection. */
export type SeenPupil = v.InferOutput<typeof SeenSchema>;
export type SeenHomework = SeenPupil['homework'][number];

const seenRows = liveCollection('class-homework', SeenSchema, ({ code, me }) => [code, me.id]);

/** After its last day. A shared device must not keep every child who ever used it. */
const DAYS_KEPT = 30;
const isStale = ({ homework }: SeenPupil) => homework.every(({ due }) => today() > due + DAYS_KEPT);

/** In the classes that this device still remembers. They are `undefined` until they have been read. */
export function seenPupils(code?: string): SeenPupil[] | undefined {
  return seenRows
    .watch()
    .value?.filter(
      (seen) => (code ?? seen.code) === seen.code && tickets().some((ticket) => ticket.code === seen.code),
    );
}

export const seenWith = (code: string, token: string | undefined): SeenPupil | undefined =>
  seenPupils(code)?.find((seen) => seen.token === token);

const cardsByToken = new Map<string, string>();

/** Told at signing in, before the class has said who that is. */
export function noteCard(token: string, card: string): void {
  cardsByToken.set(token, card);
}

/** Follows the class's word on a pupil. With no `knowledge`, what they knew before stands. */
export function keepSeen(token: string, { code, me, pupil, settings: rules }: PlayerView, knowledge?: Knowledge): void {
  const all = seenRows.watch().peek();
  if (!all || !pupil) return;
  const before = all.find((seen) => seen.code === code && seen.me.id === me.id);
  const homework = pupil.homework.map((set) => {
    const had = before?.homework.find((each) => goesOn(each, set));
    return { ...set, parts: had?.parts ?? newId() };
  });
  const { className, cards, settings } = pupil;
  const card = cardsByToken.get(token) ?? before?.card;
  const now = {
    code,
    token,
    me,
    className,
    cards,
    card,
    settings,
    rules,
    knowledge: knowledge ?? before?.knowledge ?? {},
    homework,
  };

  // A row with this token under another name was a wrong tap.
  const gone = all.filter((seen) => (seen === before ? homework.length === 0 : seen.token === token || isStale(seen)));
  drop(gone);
  if (homework.length === 0 || JSON.stringify(now) === JSON.stringify(before)) return;
  dropParts(before?.homework.filter(({ parts }) => homework.every((kept) => kept.parts !== parts)) ?? []);
  seenRows.put(now);
}

/** Work in hand is no use once the teacher has changed its parts, or has given what was done to another child. */
function goesOn(had: PupilsHomework, set: PupilsHomework): boolean {
  const isSame = (['id', 'rounds', 'facts', 'puzzle'] as const).every((field) => had[field] === set[field]);
  return isSame && !(had.done && isFurther(had.done, set.done));
}

/** One sign-in's, or else the whole class's. What is still to be sent stays. */
export async function forgetSeen(code: string, token?: string): Promise<void> {
  drop((await seenRows.read()).filter((seen) => seen.code === code && (token ?? seen.token) === seen.token));
}

function drop(rows: readonly SeenPupil[]): void {
  if (rows.length === 0) return;
  seenRows.delete(...rows);
  dropParts(rows.flatMap(({ homework }) => homework));
}

function dropParts(homework: readonly SeenHomework[]): void {
  if (homework.length > 0) partsRows.delete(...homework.map(({ parts }) => ({ id: parts })));
}

/** What a pupil's page shows until the class can be reached. */
export function offlineSnapshot({ code, me, className, cards, settings, rules, homework }: SeenPupil): RoomSnapshot {
  const view: PlayerView = {
    role: 'player',
    code,
    kind: 'class',
    phase: 'lobby',
    paused: false,
    settings: rules,
    me,
    people: [],
    host: null,
    claims: [],
    table: null,
    pupil: { className, settings, absent: false, rows: [me.id], cards, homework },
  };
  return { n: 0, now: 0, view, game: null };
}
