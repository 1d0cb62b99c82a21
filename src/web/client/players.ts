import { batch, computed } from '@preact/signals';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { type Day, dayOf } from '../../learning/knowledge.ts';
import { likeness, rarestAnimals, toldApart } from '../../learning/names.ts';
import type { ChildSettings } from '../../learning/settings.ts';
import { cleanName, type Player } from '../../table/players.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { newId } from '../platform/random.ts';
import { stored } from '../platform/storage.ts';
import { type DevicePlayer, firstTryOf, NO_PROGRESS, settingsOf } from './facts/child.ts';
import {
  type PlayerRow,
  playerRows,
  playersIn,
  progressRows,
  recallRows,
  type SourceRow,
  sourceRows,
} from './facts/rows.ts';
import type { Learner } from './learner.ts';

const rows = {
  players: playerRows.watch(),
  progress: progressRows.watch(),
  sources: sourceRows.watch(),
  recalls: recallRows.watch(),
};

/** A tab keeps its own child. A new tab begins with whoever was chosen last. */
const inTab = stored('player', { schema: IdSchema });
const chosenLast = stored('last-player', { schema: IdSchema });
if (!inTab.read() && chosenLast.read()) inTab.write(chosenLast.read());

const everyone = computed(() =>
  playersIn({
    players: rows.players.value ?? [],
    progress: rows.progress.value ?? [],
    sources: rows.sources.value ?? [],
    recalls: rows.recalls.value ?? [],
  }),
);

/** The children who play on this device, each with all their progress. */
export function players(): readonly DevicePlayer[] {
  return everyone.value;
}

export function playerWithId(wanted: string | undefined): DevicePlayer | undefined {
  return players().find(({ id }) => id === wanted);
}

/** Those whom a typed name might mean. Only the child can say which, if any. */
export function playersLike(typed: string): DevicePlayer[] {
  return players().filter(({ name = '' }) => likeness(typed, name));
}

/** This tab's child. There is none on a first visit. */
export function currentPlayer(): DevicePlayer | undefined {
  return playerWithId(inTab.current.value);
}

export function choosePlayer(id: string): void {
  inTab.write(id);
  chosenLast.write(id);
}

/** A first visit gets an animal, and can name it later. */
export function ensurePlayer(): DevicePlayer {
  const player = currentPlayer() ?? addPlayer({ animal: freeAnimal() });
  choosePlayer(player.id);
  return player;
}

export function freeAnimal(others: readonly Pick<Player, 'animal'>[] = players()): Player['animal'] {
  return rarestAnimals(others)[0] ?? 'fox';
}

export const newCounter = () => newId().slice(0, 16);

export function addPlayer({ id = newId(), animal, name = '' }: Omit<Player, 'id'> & { id?: string }): DevicePlayer {
  const row = toldApart({ id, animal, name: cleanName(name) || undefined, counter: newCounter() }, players());
  playerRows.put(row);
  return { ...row, ...NO_PROGRESS };
}

export function renamePlayer(id: string, { animal, name = '' }: Pick<Player, 'animal' | 'name'>): void {
  changePlayer(id, (row) => toldApart({ ...row, animal, name: cleanName(name) || undefined }, players()));
}

export function changeSettings(id: string, changes: Partial<ChildSettings>): void {
  changePlayer(id, (row) => ({ ...row, ...changes }));
}

function changePlayer(id: string, change: (row: PlayerRow) => PlayerRow): void {
  const row = rows.players.value?.find((each) => each.id === id);
  if (row) playerRows.put(change(row));
}

/** All that a table may be told of a child. */
export function asSeated({ id, animal, name, number }: DevicePlayer): Player {
  return { id, animal, ...(name && { name }), ...(number && { number }) };
}

export function today(): Day {
  return dayOf(Date.now(), new Date().getTimezoneOffset());
}

/** One go at a game, a practice, a puzzle or a homework. It is `beganAs` that player's until it is moved. */
export interface DeviceSource {
  id: string;
  beganAs: string;
}

/** `seat` is the id that the child goes by in that activity, which is most often their own. */
export function sourceIn(activity: string, seat: string, beganAs = seat): DeviceSource {
  return { id: `${activity}/${seat}`, beganAs };
}

export function storedSource({ id }: DeviceSource): SourceRow | undefined {
  return rows.sources.value?.find((row) => row.id === id);
}

export function ownerOf(source: DeviceSource): DevicePlayer | undefined {
  return playerWithId(storedSource(source)?.player ?? source.beganAs);
}

/** The sources whose sums are still rows of their own, and so can change hands. */
export function unfoldedSources(): Set<string> {
  return new Set(rows.recalls.value?.map(({ source }) => source));
}

export function changeSource(source: DeviceSource, changes: Partial<SourceRow>): void {
  const begun = { id: source.id, player: source.beganAs, stars: [], at: Date.now() };
  sourceRows.put({ ...(storedSource(source) ?? begun), ...changes });
}

/** "Not you?" The source's sums and stars go to this child, who is now the one playing. */
export function moveSource(source: DeviceSource, player: string): void {
  batch(() => {
    changeSource(source, { player, at: Date.now() });
    choosePlayer(player);
  });
}

/** A finished match on an island always leaves its mark in its source. */
export function matchesFinishedBy(id: string | undefined): number {
  return rows.sources.value?.filter(({ player, stars }) => player === id && stars.length > 0).length ?? 0;
}

/** Whichever of the device's players a source belongs to. */
export function deviceLearner(source: DeviceSource): Learner {
  const owner = ownerOf(source);
  return {
    id: owner?.id ?? source.beganAs,
    knowledge: owner?.knowledge ?? {},
    settings: settingsOf(owner),
    record: (attempt) => record(source, attempt),
    changeSettings: owner && ((changes) => changeSettings(owner.id, changes)),
  };
}

function record(source: DeviceSource, attempt: Attempt): void {
  const owner = ownerOf(source);
  const first = firstTryOf(attempt, today());
  const isRepeat =
    storedSource(source)?.missed?.includes(attempt.question) ||
    rows.recalls.value?.some((row) => row.source === source.id && row.question === attempt.question);
  if (!owner || !first || isRepeat) return;
  batch(() => {
    if (!storedSource(source)) changeSource(source, {});
    recallRows.put({ source: source.id, ...first });
    if (!currentPlayer()) choosePlayer(owner.id);
  });
  askToKeepStorage();
}
