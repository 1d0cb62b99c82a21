import { earliestFirst } from '../../learning/knowledge.ts';
import type { Transaction } from '../platform/database.ts';
import { changeRows } from '../platform/live-rows.ts';
import { assignmentRows, homeworkAttemptRows, homeworkSource, partsRows } from './assignments.ts';
import type { Child, DevicePlayer } from './facts/child.ts';
import { admit, join, type Merged } from './facts/merge.ts';
import { writeProgressFile } from './facts/progress-file.ts';
import { asFolded, playerRows, playersIn, progressRows, type Rows, recallRows, sourceRows } from './facts/rows.ts';
import { newCounter, sourceIn } from './players.ts';
import { groupOf, puzzleRows } from './saved-puzzles.ts';
import { storeWork, type Work } from './work-file.ts';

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
    const latestFirst = [...all.recalls]
      .sort(earliestFirst(Date.now()))
      .reverse()
      .map(({ source }) => source);
    const older = new Set([...new Set(latestFirst)].slice(kept));
    const sources = all.sources.filter(({ id }) => older.has(id));
    for (const player of playersIn({ ...all, sources })) {
      if (sources.some((source) => source.player === player.id)) {
        rows.put(progressRows, '', player.id, rowsOf(player).progress);
      }
    }
    for (const source of sources) rows.put(sourceRows, '', source.id, asFolded(source, all.recalls));
    for (const source of older) rows.delete(recallRows, source);
  });
}

/** Gives the id that each of the file's children has here, and whether any of it was new. */
export function loadChildren(children: readonly Child[], work: Work) {
  return changeRows(async (rows) => {
    const all = await readAll(rows);
    const merged = admit(playersIn(all), children, newCounter);
    const changes = [store(rows, all, merged), await storeWork(rows, work, merged.idNow)];
    return { ids: children.map(({ id }) => merged.idNow(id)), changed: changes.includes(true) };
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
    if (!changed.some(({ id }) => id === player)) continue;
    rows.put(sourceRows, '', source.id, asFolded({ ...source, player }, all.recalls));
    rows.delete(recallRows, source.id);
  }
  for (const id of gone) deleteRowsOf(rows, id);
  return changed.length > 0;
}

function deleteRowsOf(rows: Transaction, player: string): void {
  rows.delete(playerRows, '', player);
  rows.delete(progressRows, '', player);
}

/** With their sources, their homework and their puzzles. */
export function deletePlayer(id: string) {
  return changeRows(async (rows) => {
    const owners = new Map((await rows.all(sourceRows)).map((source) => [source.id, source.player]));
    const theirs = new Set([...owners.keys()].filter((source) => owners.get(source) === id));
    for (const run of await rows.all(puzzleRows)) {
      const owner = owners.get(sourceIn(run.id, run.player).id) ?? run.player;
      if (owner === id) rows.delete(puzzleRows, groupOf(run), run.id);
    }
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

export function rowsOf({ tallies, knowledge, stars, best, ...player }: DevicePlayer) {
  return { player, progress: { id: player.id, tallies, knowledge, stars, best } };
}
