import { computed } from '@preact/signals';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { type Day, dayOf } from '../../learning/knowledge.ts';
import { toldApart } from '../../learning/names.ts';
import { openingState } from '../../table/apply.ts';
import type { Snapshot } from '../../table/connection.ts';
import { ANIMALS, type Animal, cleanName, type Player } from '../../table/players.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { newId } from '../platform/random.ts';
import { stored } from '../platform/storage.ts';
import { NO_PROGRESS } from './facts/child.ts';
import {
  EMPTY_REGISTER,
  type KeptChild,
  REGISTER_FORMAT,
  type Register,
  type ShareKey,
  shareOf,
  withAttempt,
  withOwner,
  withShares,
  withStars,
} from './facts/register.ts';

export type { KeptChild, ShareKey };

const kept = stored('facts', { ...REGISTER_FORMAT });

export function register(): Register {
  return kept.current.value ?? EMPTY_REGISTER;
}

export function changeRegister(change: (before: Register) => Register): void {
  const before = kept.read() ?? EMPTY_REGISTER;
  const after = change(before);
  if (after !== before) kept.write(after);
}

const everyone = computed(() => register().children.map((child) => withShares(child, register().shares)));

/** The children who play on this device, each with all their progress. */
export function players(): readonly KeptChild[] {
  return everyone.value;
}

export function playerWithId(wanted: string | undefined): KeptChild | undefined {
  return players().find(({ id }) => id === wanted);
}

/** Who played last. Nobody has, on a first visit. */
export function currentPlayer(): KeptChild | undefined {
  return playerWithId(register().current);
}

/** A first visit gets an animal, and can name it later. */
export function ensurePlayer(): KeptChild {
  kept.read();
  const player = currentPlayer() ?? addPlayer({ animal: freeAnimal() });
  if (register().current !== player.id) choosePlayer(player.id);
  return player;
}

export function freeAnimal(): Animal {
  return ANIMALS.find((free) => players().every(({ animal }) => animal !== free)) ?? 'fox';
}

export function choosePlayer(id: string): void {
  changeRegister((before) => ({ ...before, current: id }));
}

export const newSource = () => newId().slice(0, 16);

export function addPlayer({ animal, name = '' }: Pick<Player, 'animal' | 'name'>): KeptChild {
  const blank = { id: newId(), animal, name: cleanName(name) || undefined, source: newSource(), ...NO_PROGRESS };
  const child = toldApart(blank, kept.read()?.children ?? []);
  changeRegister((before) => ({ ...before, children: [...before.children, child] }));
  return child;
}

export function changePlayer(id: string, changes: Partial<Pick<KeptChild, 'name' | 'animal' | 'help' | 'tables'>>) {
  changeRegister((before) => ({
    ...before,
    children: before.children.map((child) => {
      if (child.id !== id) return child;
      const changed = { ...child, ...changes, name: cleanName(changes.name ?? child.name ?? '') || undefined };
      return 'name' in changes || 'animal' in changes ? toldApart(changed, before.children) : changed;
    }),
  }));
}

/** All that a table may be told of a child. */
export function asSeated({ id, animal, name, number }: KeptChild): Player {
  return { id, animal, ...(name && { name }), ...(number && { number }) };
}

export function today(): Day {
  return dayOf(Date.now(), new Date().getTimezoneOffset());
}

/** The child who is credited with a part. */
export function ownerOf(part: ShareKey): KeptChild | undefined {
  return playerWithId(shareOf(register(), part)?.owner ?? part.player);
}

/** Call it for every try, as it is made. Only the first at each question counts, however often it is given. */
export function saveAttempt(part: ShareKey, attempt: Attempt): void {
  changeRegister((before) => withAttempt(before, part, attempt, today()));
  askToKeepStorage();
}

export function earnStars(part: ShareKey, stars: readonly string[]): void {
  if (stars.some((star) => !ownerOf(part)?.stars.includes(star))) {
    changeRegister((before) => withStars(before, part, stars));
  }
}

/** "Not you?" The part's attempts and stars go to this child, who is now the one playing. */
export function giveTo(part: ShareKey, id: string): void {
  changeRegister((before) => ({ ...withOwner(before, part, id), current: id }));
}

/** The child here who is in a seat: the one credited so far, or else the one who goes by the same name. */
export function playerIn(game: string, seat: Player): KeptChild | undefined {
  return ownerOf({ activity: game, player: seat.id }) ?? playerCalled(seat);
}

export function playerCalled(who: Omit<Player, 'id'>): KeptChild | undefined {
  const label = ({ name, animal, number }: typeof who) => `${name || animal} ${number}`.toLowerCase();
  // A table numbers its seats for itself, so the device's "Sam 2" sits down as plain Sam.
  const last = currentPlayer();
  const isLast = last?.animal === who.animal && label({ ...last, number: undefined }) === label(who);
  return isLast ? last : players().find((child) => label(child) === label(who));
}

/** Saves an attempt for whoever is in a seat. A name that is new to this device becomes one of its players. */
export function saveForSeat(game: string, seat: Player, attempt: Attempt): void {
  const part = { activity: game, player: seat.id };
  kept.read();
  if (!ownerOf(part)) {
    const { id } = playerCalled(seat) ?? addPlayer(seat);
    changeRegister((before) => ({ ...withOwner(before, part, id), current: before.current ?? id }));
  }
  saveAttempt(part, attempt);
}

/** Gives a function that saves this device's attempts from a table's snapshots. A game's first holds none that are new. */
export function attemptSaver(): (snapshot: Snapshot) => void {
  let seen: { game: string; ids: Set<string> } | undefined;
  return ({ log, attempts, mine }) => {
    const { game, players: first } = openingState(log[0]);
    const later = log.flatMap((event) => (event.type === 'replaced' ? event.player : []));
    const seatOf = (player: string) =>
      mine.includes(player) ? [...first, ...later].findLast(({ id }) => id === player) : undefined;

    if (seen?.game !== game) {
      seen = { game, ids: new Set(attempts.map(({ id }) => id)) };
      // A child whom the device knows has their own help and tables from their first sum.
      for (const seat of mine.flatMap((player) => seatOf(player) ?? [])) {
        const part = { activity: game, player: seat.id };
        const child = !ownerOf(part) && playerCalled(seat);
        if (child) changeRegister((before) => withOwner(before, part, child.id));
      }
    }
    for (const attempt of attempts) {
      const seat = !seen.ids.has(attempt.id) && seatOf(attempt.player);
      if (!seat) continue;
      seen.ids.add(attempt.id);
      saveForSeat(game, seat, attempt);
    }
  };
}
