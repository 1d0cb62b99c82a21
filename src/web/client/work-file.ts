// A progress file that also holds work in hand: what a device could not save, or the homework of a child who is leaving it.
import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { openingState } from '../../table/apply.ts';
import type { LocalGame } from '../../table/local.ts';
import type { Transaction } from '../platform/database.ts';
import { download } from '../platform/download.ts';
import { type Format, upgrade } from '../platform/migrations.ts';
import { failedWrites } from '../platform/storage.ts';
import {
  type Assignment,
  AssignmentSchema,
  assignmentRows,
  homeworkAttemptRows,
  homeworkOf,
  homeworkSource,
  PartsSchema,
  partsRows,
} from './assignments.ts';
import type { Child } from './facts/child.ts';
import { writeProgressFile } from './facts/progress-file.ts';
import { asFolded, playerRows, progressRows, recallRows, SourceRowSchema, sourceRows } from './facts/rows.ts';
import { type DeviceSource, players, sourceIn } from './players.ts';
import { LocalGameSchema, savedGame, unfinishedGame } from './saved-game.ts';
import { groupOf, PuzzleRunSchema, puzzleRows } from './saved-puzzles.ts';
import { UnsentSchema, unsentRows } from './unsent.ts';

const WorkSchema = v.object({
  /** Whose each homework, puzzle and seat is. */
  sources: v.array(SourceRowSchema),
  homework: v.array(
    v.object({ assignment: AssignmentSchema, parts: v.optional(PartsSchema), attempts: v.array(AttemptSchema) }),
  ),
  puzzles: v.array(PuzzleRunSchema),
  unsent: v.array(UnsentSchema),
  game: v.optional(LocalGameSchema),
});
export type Work = v.InferOutput<typeof WorkSchema>;

const NO_WORK: Work = { sources: [], homework: [], puzzles: [], unsent: [] };
const FORMAT: Format<Work> = { version: 1, schema: WorkSchema };
const EnvelopeSchema = v.object({ version: v.number(), data: v.unknown() });

export function readWork(inFile: unknown = { version: FORMAT.version, data: NO_WORK }) {
  if (!v.is(EnvelopeSchema, inFile)) return { ok: false, fault: 'damaged' } as const;
  return upgrade(FORMAT, inFile.version, inFile.data);
}

/** Downloads the file, and gives its name. */
export function saveFile(children: readonly Child[], work?: Work): string {
  const [only] = children.length === 1 ? children : [];
  const whose = only?.name?.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? only?.animal ?? 'facts';
  // Sweden writes a date as 2026-03-31, which sorts.
  const name = `one-hundred-${whose}-${new Date().toLocaleDateString('sv')}.json`;
  download(name, 'application/json', writeProgressFile(children, work && { version: FORMAT.version, data: work }));
  return name;
}

export async function saveWithHomework(child: Child): Promise<string> {
  const begun = homeworkOf(child.id);
  const [sources, homework] = await Promise.all([
    foldedSources(begun.map(homeworkSource)),
    Promise.all(begun.map(whole)),
  ]);
  return saveFile([child], { ...NO_WORK, sources, homework });
}

/** What is only in this page. */
export function unsavedWork() {
  const queued = <Row>(rows: { queued(): Row[] }) => (failedWrites.value.rows ? rows.queued() : []);
  return {
    homework: [
      ...[...queued(assignmentRows), ...queued(partsRows)].map(({ id }) => id),
      ...queued(homeworkAttemptRows).map(({ assignment }) => assignment),
    ],
    players: [...queued(playerRows), ...queued(progressRows)].map(({ id }) => id),
    sources: [...queued(sourceRows).map(({ id }) => id), ...queued(recallRows).map(({ source }) => source)],
    puzzles: queued(puzzleRows),
    unsent: queued(unsentRows),
    game: failedWrites.value.game && savedGame.current.value,
  };
}

/** The file holds only the children whose work it is, since a device is shared. */
export async function saveUnsavedWork(): Promise<string> {
  const { puzzles, unsent, game, ...ids } = unsavedWork();
  const begun = ids.homework.length > 0 ? await assignmentRows.read() : [];
  const assignments = begun.filter(({ id }) => ids.homework.includes(id));
  const table = game && openingState(game.log[0]);
  const named = [
    ...assignments.map(homeworkSource),
    ...puzzles.map(({ id, player }) => sourceIn(id, player)),
    ...(table?.players.map(({ id }) => sourceIn(table.game, id)) ?? []),
  ];
  const sources = await foldedSources([...named, ...ids.sources.map((id) => ({ id }))]);
  const owners = [...ids.players, ...sources.map(({ player }) => player), ...puzzles.map(({ player }) => player)];
  const homework = await Promise.all(assignments.map(whole));
  return saveFile(
    players().filter(({ id }) => owners.includes(id)),
    { sources, homework, puzzles, unsent, game },
  );
}

async function foldedSources(wanted: readonly Pick<DeviceSource, 'id'>[]): Promise<Work['sources']> {
  const [sources, recalls] = await Promise.all([sourceRows.read(), recallRows.read()]);
  return sources.filter((row) => wanted.some(({ id }) => id === row.id)).map((row) => asFolded(row, recalls));
}

async function whole(assignment: Assignment): Promise<Work['homework'][number]> {
  const [[parts], tries] = await Promise.all([partsRows.read(assignment.id), homeworkAttemptRows.read(assignment.id)]);
  return { assignment, parts, attempts: [...tries].sort((a, b) => a.place - b.place).map(({ attempt }) => attempt) };
}

/** Adds a file's work to the device's, and takes nothing away. Says whether any of it was new. */
export async function storeWork(rows: Transaction, work: Work, idNow: (id: string) => string): Promise<boolean> {
  let isNew = false;
  const put: Transaction['put'] = (...row) => {
    isNew = true;
    rows.put(...row);
  };

  for (const source of work.sources) {
    const here = await rows.get(sourceRows, '', source.id);
    const missed = [...new Set([...(here?.missed ?? []), ...(source.missed ?? [])])];
    rows.put(sourceRows, '', source.id, { ...(here ?? { ...source, player: idNow(source.player) }), missed });
  }
  for (const { assignment, parts, attempts } of work.homework) {
    const { id } = assignment;
    if (!(await rows.get(assignmentRows, '', id))) put(assignmentRows, '', id, assignment);
    const here = await rows.all(homeworkAttemptRows, id);
    const added = attempts.filter((attempt) => !here.some((row) => row.attempt.id === attempt.id));
    for (const [index, attempt] of added.entries()) {
      put(homeworkAttemptRows, id, attempt.id, { assignment: id, place: here.length + index, attempt });
    }
    if (parts && (attempts.length > here.length || !(await rows.get(partsRows, id, '')))) put(partsRows, id, '', parts);
  }
  for (const run of work.puzzles) {
    const here = await rows.get(puzzleRows, groupOf(run), run.id);
    // Working only grows, but for a change of mind.
    if (!here || JSON.stringify(run).length > JSON.stringify(here).length) put(puzzleRows, groupOf(run), run.id, run);
  }
  for (const row of work.unsent) {
    if (!(await rows.get(unsentRows, row.code, row.attempt.id))) put(unsentRows, row.code, row.attempt.id, row);
  }
  return isNew;
}

/** A device keeps one game, so a file's never takes the place of another that is unfinished. */
export function storeGame(game: LocalGame): 'stored' | 'already' | 'in-use' | 'not-stored' {
  const here = savedGame.read();
  const idOf = ({ log }: LocalGame) => openingState(log[0]).game;
  const moves = ({ log, attempts }: LocalGame) => log.length + attempts.length;
  const isSame = here && idOf(here) === idOf(game);
  if (isSame && moves(here) >= moves(game)) return 'already';
  if (!isSame && unfinishedGame()) return 'in-use';
  return savedGame.write(game) ? 'stored' : 'not-stored';
}
