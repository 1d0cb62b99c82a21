import * as v from 'valibot';
import { DAY_MS, IdSchema, kind, list, TimeSchema, text } from '../arithmetic/fields.ts';
import { labelOf, likeness } from '../learning/names.ts';
import { type Child, ChildSchema, enrolled, isListed, onlyChildCalled, reported } from '../learning/roster.ts';
import { SettingsChangeSchema } from '../learning/settings.ts';
import { type Source, SourceSchema, whoseHandIn } from '../learning/sources.ts';
import { GAME_IDS } from '../rules/games.ts';
import { cleanName } from '../table/players.ts';
import type { Class } from './class-draft.ts';
import { ARRIVALS, Draft } from './class-draft.ts';
import { type HandIn, isFuller, readHandIn, sourceOf } from './homework/hand-in.ts';
import { hasTaught, MAX_TAUGHT, TaughtSchema, withoutLesson, withTaught } from './lessons/course.ts';
import { CarriedSchema, type Contents, contentsOf, isFullerCopy, openCopied } from './moving.ts';

export const MAX_CLASS_NAME_LENGTH = 40;

/** Rows of every kind, merged and removed ones too. */
export const MAX_ROWS = 2000;
/** A sign-in every school day and a hand-in every week, for the largest class, for two years. */
export const MAX_SOURCES = 60_000;
export const DELETED_DAYS = 7;

/** As typed. */
const name = text(200);
/** What ends a hand-in link. */
const payload = text(2040);

/**
 * Every correction, and the undoing of one: a wrong tap, a merge, a split, a hand-in given to the wrong child.
 * A row that is not in the roster is made, and one that is merged gives all its sources to the other.
 */
const MoveSchema = kind('move', {
  children: list(v.object({ id: IdSchema, name: v.optional(name), mergedInto: ChildSchema.entries.mergedInto })),
  sources: list(v.object({ id: IdSchema, child: v.nullable(IdSchema), deleted: v.optional(v.boolean()) })),
});
export type Move = v.InferOutput<typeof MoveSchema>;

const game = v.picklist(GAME_IDS);
/** Who plays what. `newcomers` is the game of those who come later, and `since` is for undoing. */
const GamesSchema = kind('games', {
  children: list(v.object({ id: IdSchema, game, since: v.optional(TimeSchema) })),
  newcomers: v.optional(game),
});
type Games = v.InferOutput<typeof GamesSchema>;

/** Some or all of another copy of a class, such as a file's. */
export const CopySchema = v.object({
  children: list(ChildSchema),
  sources: list(v.object({ ...SourceSchema.entries, payload: v.union([payload, CarriedSchema]) })),
  course: v.optional(list(TaughtSchema)),
  /** In a part, the ids of the whole copy's rows. */
  rows: v.optional(list(IdSchema)),
  /** A child from another class. They are taken for no namesake here, and all that they bring is theirs. */
  moving: v.optional(v.boolean()),
});
export type Copy = v.InferOutput<typeof CopySchema>;

/** All that a teacher can do to a class's record. Each is safe to repeat. */
export const ClassChangeSchema = v.variant('type', [
  kind('name', { name }),
  /** Puts each on the class list. An `id` is a child's who is there already, or else new. */
  kind('list', { entries: list(v.object({ id: IdSchema, name })) }),
  kind('rename', { child: IdSchema, name }),
  /** With no `child`, for everyone, and for those who come later. */
  kind('settings', { child: v.optional(IdSchema), settings: SettingsChangeSchema }),
  GamesSchema,
  kind('taught', TaughtSchema.entries),
  kind('untaught', { lesson: TaughtSchema.entries.lesson }),
  kind('remove', { child: IdSchema, removed: v.boolean() }),
  /** For good, with their sources and the rows that were merged into theirs. */
  kind('erase', { child: IdSchema }),
  MoveSchema,
  kind('hand-ins', { payloads: list(payload) }),
  kind('copy', CopySchema.entries),
]);
export type ClassChange = v.InferOutput<typeof ClassChangeSchema>;

/** What the teacher is told of a change. `arrivals` has one for each hand-in that came. */
export const ReceiptSchema = v.object({
  arrivals: v.array(v.picklist(ARRIVALS)),
  undo: v.optional(v.variant('type', [MoveSchema, GamesSchema])),
});
export type Receipt = v.InferOutput<typeof ReceiptSchema>;
type Arrival = Receipt['arrivals'][number];

/** A class after a change, and what its keeper must store. Rows that did not change are the same objects. */
export interface Changed extends Receipt {
  after: Class;
  written: Source[];
  /** The ids of the sources that go, with their attempts. */
  erased: string[];
  /** By source. Its attempts are from now on just these. */
  handIns: Map<string, Contents>;
}

export type ClassRefusal = 'no-such-person' | 'full' | 'bad-message';

/** Whether a source that was deleted then can no longer be brought back. Any change to its class erases it. */
export function isDueToGo(deletedAt: number | undefined, now: number): boolean {
  return deletedAt !== undefined && now - deletedAt > DELETED_DAYS * DAY_MS;
}

/** `most` is how many children the class may have at once, and `mostAttempts` how many the change may unpack. */
export function changeClass(
  before: Class,
  change: ClassChange,
  at: number,
  most: number,
  mostAttempts = Infinity,
): Changed | ClassRefusal {
  const draft = new Draft(before, at, most, mostAttempts);
  const refusal = apply(draft, change);
  if (refusal) return refusal;

  for (const { id, deletedAt } of before.sources.values()) {
    if (isDueToGo(deletedAt, at) && draft.sources.get(id)?.deletedAt === deletedAt) draft.sources.delete(id);
  }
  const children = [...draft.children.values()];
  const isCrowded = enrolled(children).length > Math.max(most, enrolled(before.children).length);
  if (isCrowded || children.length > Math.max(MAX_ROWS, before.children.length)) return 'full';
  if (draft.sources.size > MAX_SOURCES || draft.course.length > MAX_TAUGHT) return 'full';

  const after = { name: draft.name, settings: draft.settings, course: draft.course, children, sources: draft.sources };
  const written = [...after.sources.values()].filter((source) => source !== before.sources.get(source.id));
  return {
    after,
    written,
    erased: [...before.sources.keys()].filter((id) => !after.sources.has(id)),
    handIns: draft.handIns,
    arrivals: draft.arrivals,
    undo: undoOf(before, change, written),
  };
}

/** Gives sources to a child. With a `name`, the child is new. */
export function giveTo(child: { id: string; name?: string }, sources: readonly string[]): Move {
  const children = child.name === undefined ? [] : [child];
  return { type: 'move', children, sources: sources.map((id) => ({ id, child: child.id })) };
}

export function merge(child: string, into: string): Move {
  return { type: 'move', children: [{ id: child, mergedInto: into }], sources: [] };
}

export function setDeleted(sources: readonly Source[], deleted: boolean): Move {
  return { type: 'move', children: [], sources: sources.map(({ id, child }) => ({ id, child, deleted })) };
}

/** The ids of a child's row and of all that were merged into it. */
export function rowsOf(child: string, children: readonly Child[]): string[] {
  const rows = new Set([child]);
  for (const row of rows) for (const { player, mergedInto } of children) if (mergedInto === row) rows.add(player.id);
  return [...rows];
}

function undoOf(before: Class, change: ClassChange, written: readonly Source[]): Receipt['undo'] {
  if (change.type === 'games') return undoOfGames(before, change);
  return change.type === 'move' ? undoOfMove(before, change, written) : undefined;
}

function undoOfGames(before: Class, { children, newcomers }: Games): Games {
  const ids = new Set(children.map(({ id }) => id));
  return {
    type: 'games',
    children: before.children.flatMap(({ player: { id }, settings: { game }, gameSince = 0 }) =>
      ids.has(id) ? { id, game, since: gameSince } : [],
    ),
    newcomers: newcomers && before.settings.game,
  };
}

function undoOfMove(before: Class, move: Move, written: readonly Source[]): Move {
  const sources = written.flatMap(({ id }) => before.sources.get(id) ?? []);
  return {
    type: 'move',
    children: move.children.map(({ id }) => {
      const row = before.children.find(({ player }) => player.id === id);
      return { id, mergedInto: row ? row.mergedInto : (sources[0]?.child ?? null) };
    }),
    sources: sources.map(({ id, child, deletedAt }) => ({ id, child, deleted: deletedAt !== undefined })),
  };
}

function apply(draft: Draft, change: ClassChange): ClassRefusal | undefined {
  if ('child' in change && change.child !== undefined && !draft.has(change.child)) {
    return change.type === 'erase' && !draft.children.has(change.child) ? undefined : 'no-such-person';
  }
  switch (change.type) {
    case 'name':
      draft.name = cleanName(change.name, MAX_CLASS_NAME_LENGTH);
      return undefined;
    case 'list':
      if (change.entries.length > draft.most) return 'full';
      for (const { id, name } of change.entries) putOnList(draft, id, cleanName(name));
      return undefined;
    case 'rename':
      return void draft.changeChild(change.child, { name: cleanName(change.name) });
    case 'settings':
      if (change.child === undefined) draft.settings = { ...draft.settings, ...change.settings };
      for (const { player, settings } of reported([...draft.children.values()])) {
        if ((change.child ?? player.id) !== player.id) continue;
        const changed = { ...settings, ...change.settings };
        draft.changeChild(player.id, {
          settings: changed,
          ...(changed.game !== settings.game && { gameSince: draft.at }),
        });
      }
      return undefined;
    case 'games':
      return setGames(draft, change);
    case 'taught':
      draft.course = withTaught(draft.course, change);
      return undefined;
    case 'untaught':
      draft.course = withoutLesson(draft.course, change.lesson);
      return undefined;
    case 'remove':
      return void draft.changeChild(change.child, { removed: change.removed });
    case 'erase':
      for (const id of rowsOf(change.child, [...draft.children.values()])) draft.children.delete(id);
      for (const { id, child } of draft.sources.values()) if (child === change.child) draft.sources.delete(id);
      return undefined;
    case 'move':
      return move(draft, change);
    case 'hand-ins':
      for (const payload of change.payloads) {
        const read = readHandIn(payload);
        if (!read.ok) return 'bad-message';
        if (!draft.hasRoomFor(read.handIn.attempts)) return 'full';
        draft.arrivals.push(addHandIn(draft, read.handIn));
      }
      return undefined;
    case 'copy':
      return addCopy(draft, change);
  }
}

function setGames(draft: Draft, { children, newcomers }: Games): ClassRefusal | undefined {
  if (newcomers) draft.settings = { ...draft.settings, game: newcomers };
  for (const { id, game, since = draft.at } of children) {
    const { settings } = draft.children.get(id) ?? {};
    if (!settings || !draft.has(id)) return 'no-such-person';
    if (settings.game !== game) draft.changeChild(id, { settings: { ...settings, game }, gameSince: since });
  }
  return undefined;
}

function putOnList(draft: Draft, id: string, name: string): void {
  if (!name) return;
  if (!draft.children.has(id)) draft.addChild(id, name);
  // A name that the teacher has changed stays changed when the same register is loaded again.
  const isAsBefore = draft.children.get(id)?.listedAs === name;
  draft.changeChild(id, { listedAs: name, removed: false, mergedInto: undefined, ...(!isAsBefore && { name }) });
}

function move(draft: Draft, { children, sources }: Move): ClassRefusal | undefined {
  if (children.length > draft.most) return 'full';
  for (const { id, name, mergedInto } of children) {
    if (name !== undefined && !draft.children.has(id)) draft.addChild(id, cleanName(name));
    const row = draft.children.get(id);
    if (!row) return 'no-such-person';
    if (row.mergedInto === mergedInto) continue;
    // A merge lends the register's name to the other row, which must not keep it once the two are parted.
    const former = draft.children.get(row.mergedInto ?? '');
    if (former && isListed(row) && former.listedAs === row.listedAs)
      draft.changeChild(former.player.id, { listedAs: undefined });
    draft.changeChild(id, { mergedInto });
  }
  for (const { id, child, deleted } of sources) {
    if (!draft.sources.has(id) || (child !== null && !draft.has(child))) return 'no-such-person';
    draft.changeSource(id, child, deleted);
  }
  for (const { id, mergedInto } of children) {
    if (mergedInto && !draft.has(mergedInto)) return 'no-such-person';
    const { listedAs } = draft.children.get(id) ?? {};
    const into = draft.children.get(mergedInto ?? '');
    if (into && listedAs !== undefined && !isListed(into)) draft.changeChild(into.player.id, { listedAs });
  }
  draft.emptyMergedRows();
  return undefined;
}

function addHandIn(draft: Draft, handIn: HandIn): Arrival {
  const arriving = sourceOf(handIn, draft.at);
  const { id, name, device } = arriving;
  const earlier = draft.sources.get(id);
  if (earlier && !earlier.deletedAt) {
    const isPassedOn = ![device, ''].includes(earlier.device) && earlier.handIn?.formerDevice !== device;
    if (!isFuller(arriving, earlier) && (!isPassedOn || isFuller(earlier, arriving))) return 'already';
    draft.handIns.set(id, contentsOf(handIn, arriving));
    // The same work under another player's name is for the teacher to place.
    const formerDevice = isPassedOn ? earlier.device : earlier.handIn?.formerDevice;
    const summary = arriving.handIn && { ...arriving.handIn, formerDevice };
    draft.putSource({ ...earlier, name, device, at: arriving.at, handIn: summary });
    if (isPassedOn) draft.changeSource(id, null);
    return isPassedOn ? 'waiting' : 'replaced';
  }

  const children = [...draft.children.values()];
  const whose = whoseHandIn(arriving, children, draft);
  const isNew = whose === 'newcomer' && enrolled(children).length < draft.most && !draft.children.has(handIn.work);
  if (isNew) draft.addChild(handIn.work, handIn.name, handIn.animal);
  const child = isNew ? handIn.work : typeof whose === 'object' ? whose.player.id : null;
  draft.handIns.set(id, contentsOf(handIn, arriving));
  draft.putSource({ ...arriving, child, changedAt: draft.after(earlier) });
  return child === null ? 'waiting' : 'added';
}

/** Takes the later of each row and of each source's owner, so neither order nor repetition matters. */
function addCopy(draft: Draft, copy: Copy): ClassRefusal | undefined {
  if (copy.children.length > MAX_ROWS || copy.sources.length > MAX_SOURCES) return 'full';
  const { course = [] } = copy;
  if (course.length > MAX_TAUGHT) return 'full';
  for (const taught of course) if (!hasTaught(draft.course, taught)) draft.course = withTaught(draft.course, taught);
  const ids = copy.moving ? new Map<string, string>() : matchRows(draft, copy);
  const ours = (id: string) => ids.get(id) ?? id;

  for (const row of copy.children) {
    const id = ours(row.player.id);
    const known = draft.children.get(id);
    if (known && id !== row.player.id) {
      if (isListed(row) && !isListed(known)) draft.changeChild(id, { listedAs: row.listedAs });
    } else if (!known || copy.moving || row.changedAt > known.changedAt) {
      const player = { ...row.player, name: cleanName(row.player.name ?? '') || undefined, computer: undefined };
      const others = reported([...draft.children.values()]).filter((other) => other.player.id !== id);
      const isTaken = others.some((other) => likeness(labelOf(player), labelOf(other.player)) === 'same');
      const changedAt = copy.moving ? draft.after(known) : row.changedAt;
      draft.putChild({ ...row, player, changedAt, mergedInto: row.mergedInto && ours(row.mergedInto) }, isTaken);
    }
  }

  for (const copied of copy.sources) {
    const { child, deletedAt, changedAt } = copied;
    // A date that was in the future when the hand-in first arrived is not believed now that it has passed.
    const opened = openCopied({ ...copied, at: Math.min(copied.at, draft.at) });
    if (!opened || (child !== null && !draft.children.has(ours(child)))) return 'bad-message';
    if (!draft.hasRoomFor(opened.contents.attempts)) return 'full';
    const known = draft.sources.get(opened.source.id);
    const isNewer = !known || isFullerCopy(opened.source, known);
    // A copy does not undo what the teacher has since put right here, unless it is the later.
    const theirs = { child: child && ours(child), deletedAt, changedAt: copy.moving ? draft.after(known) : changedAt };
    const owner = known && known.changedAt >= theirs.changedAt ? known : theirs;
    if (isNewer) draft.handIns.set(opened.source.id, opened.contents);
    const work = isNewer || !known ? opened.source : known;
    if (work !== known || owner !== known) {
      draft.putSource({ ...work, child: owner.child, deletedAt: owner.deletedAt, changedAt: owner.changedAt });
    }
    if (!owner.deletedAt && work.kind === 'hand-in')
      draft.arrivals.push(!known ? (owner.child ? 'added' : 'waiting') : isNewer ? 'replaced' : 'already');
  }
  draft.emptyMergedRows();
  return undefined;
}

/** For a copy that was begun apart from this class: which of its rows are children who are here under another id. */
function matchRows(draft: Draft, copy: Copy): Map<string, string> {
  const inCopy = new Set(copy.rows ?? copy.children.map(({ player }) => player.id));
  const here = reported([...draft.children.values()]).filter(({ player }) => !inCopy.has(player.id));
  const ids = new Map<string, string>();
  if (here.length === 0) return ids;

  for (const row of reported(copy.children).filter(({ player }) => !draft.children.has(player.id))) {
    const devices = copy.sources.filter(({ child }) => child === row.player.id).map(({ device }) => device);
    const sharing = here.filter(({ player }) => draft.devicesOf(player.id).some((each) => devices.includes(each)));
    const name = row.player.name ?? '';
    const named = onlyChildCalled(name, reported(copy.children)) && onlyChildCalled(name, here);
    const isFree = named && (devices.length === 0 || draft.devicesOf(named.player.id).length === 0);
    const same = sharing.length === 1 ? sharing[0] : isFree && (isListed(named) || isListed(row)) && named;
    if (same && ![...ids.values()].includes(same.player.id)) ids.set(row.player.id, same.player.id);
  }
  return ids;
}
