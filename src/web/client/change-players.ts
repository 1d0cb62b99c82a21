import type { Transaction } from '../platform/database.ts';
import { changeRows } from '../platform/live-rows.ts';
import { assignmentRows, homeworkAttemptRows, homeworkSource, partsRows } from './assignments.ts';
import type { Child, DevicePlayer } from './facts/child.ts';
import { admit, join, type Merged } from './facts/merge.ts';
import { writeProgressFile } from './facts/progress-file.ts';
import { playerRows, playersIn, progressRows, type Rows, recallRows, sourceRows } from './facts/rows.ts';
import { newCounter } from './players.ts';

// Changes that build on what is stored. Each is one transaction, and resolves to `false` if it could not be saved.

async function readAll(rows: Transaction): Promise<Rows> {
  return {
    players: await rows.all(playerRows),
    progress: await rows.all(progressRows),
    sources: await rows.all(sourceRows),
    recalls: await rows.all(recallRows),
  };
}

/** Folds the sums of all but the latest sources into their players' progress, which keeps the page quick to open. */
export function foldOlderSources(kept: number) {
  return changeRows(async (rows) => {
    const all = await readAll(rows);
    const latestFirst = [...all.recalls].sort((a, b) => b.at - a.at).map(({ source }) => source);
    const older = new Set([...new Set(latestFirst)].slice(kept));
    const sources = all.sources.filter(({ id }) => older.has(id));
    for (const player of playersIn({ ...all, sources })) {
      if (sources.some((source) => source.player === player.id)) {
        rows.put(progressRows, '', player.id, rowsOf(player).progress);
      }
    }
    for (const source of older) rows.delete(recallRows, source);
  });
}

/** Gives the id that each of the file's children has here, and whether any of it was new. */
export function loadChildren(children: readonly Child[]) {
  return changeRows(async (rows) => {
    const all = await readAll(rows);
    const merged = admit(playersIn(all), children, newCounter);
    return { ids: children.map(({ id }) => merged.idNow(id)), changed: store(rows, all, merged) };
  });
}

export function joinPlayers(keptId: string, otherId: string) {
  return changeRows(async (rows) => {
    const all = await readAll(rows);
    return store(rows, all, join(playersIn(all), keptId, otherId));
  });
}

/** Says whether anything changed. A player who did now holds their sources' sums in their own progress. */
function store(rows: Transaction, all: Rows, { players, idNow }: Merged): boolean {
  const written = (player?: DevicePlayer) => player && `${player.number} ${writeProgressFile([player])}`;
  const before = new Map(playersIn(all).map((player) => [player.id, player]));
  const gone = [...before.keys()].filter((id) => idNow(id) !== id);
  const changed = players.filter(
    (player) => gone.map(idNow).includes(player.id) || written(before.get(player.id)) !== written(player),
  );
  for (const each of changed) {
    const { player, progress } = rowsOf(each);
    rows.put(playerRows, '', player.id, player);
    rows.put(progressRows, '', player.id, progress);
  }
  for (const source of all.sources) {
    const player = idNow(source.player);
    if (player !== source.player) rows.put(sourceRows, '', source.id, { ...source, player });
    if (changed.some(({ id }) => id === player)) rows.delete(recallRows, source.id);
  }
  for (const id of gone) deleteRowsOf(rows, id);
  return changed.length > 0;
}

function deleteRowsOf(rows: Transaction, player: string): void {
  rows.delete(playerRows, '', player);
  rows.delete(progressRows, '', player);
}

/** With their sources and their homework. */
export function deletePlayer(id: string) {
  return changeRows(async (rows) => {
    const theirs = new Set((await rows.all(sourceRows)).flatMap((source) => (source.player === id ? source.id : [])));
    for (const assignment of await rows.all(assignmentRows)) {
      if (!theirs.has(homeworkSource(assignment).id)) continue;
      rows.delete(assignmentRows, '', assignment.id);
      rows.delete(partsRows, assignment.id);
      rows.delete(homeworkAttemptRows, assignment.id);
    }
    for (const source of theirs) {
      rows.delete(sourceRows, '', source);
      rows.delete(recallRows, source);
    }
    deleteRowsOf(rows, id);
    return true;
  });
}

export function rowsOf({ tallies, knowledge, stars, ...player }: DevicePlayer) {
  return { player, progress: { id: player.id, tallies, knowledge, stars } };
}
