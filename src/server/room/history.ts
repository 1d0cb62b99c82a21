import { constants, crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Log, TableEvent } from '../../table/events.ts';

/** One step of a game, as it was stored. */
export interface Play {
  /** The game's, after it. */
  revision: number;
  /** Names the move that caused it, if one did. */
  request: string | undefined;
  events: Log;
  attempt: Attempt | undefined;
}

/** `PLAYS_PACKED` plays in a row. */
interface Pack {
  /** The last one's. */
  revision: number;
  /** Of their requests, which spares a new move the unpacking. */
  checksums: readonly number[];
  deflated: string;
}

/**
 * All of a game's plays. A move needs only the latest, and as objects the rest would be most of a busy server's heap,
 * so they are kept deflated until a page asks for the whole game.
 */
export interface History {
  packs: readonly Pack[];
  recent: readonly Play[];
}

const PLAYS_PACKED = 48;
/** More than come between a question and a bystander's answer to it, as a rule. */
const FEWEST_RECENT = 16;

export const NO_HISTORY: History = { packs: [], recent: [] };

export function addPlay({ packs, recent: before }: History, play: Play): History {
  const recent = before.concat([play]);
  if (recent.length < PLAYS_PACKED + FEWEST_RECENT) return { packs, recent };
  return { packs: packs.concat([pack(recent.slice(0, PLAYS_PACKED))]), recent: recent.slice(PLAYS_PACKED) };
}

export function countPlays({ packs, recent }: History): number {
  return packs.length * PLAYS_PACKED + recent.length;
}

/** All but the first `count`. */
export function playsAfter(history: History, count = 0): readonly Play[] {
  const skipped = Math.min(Math.floor(count / PLAYS_PACKED), history.packs.length);
  return fromPack(history, skipped).slice(count - skipped * PLAYS_PACKED);
}

/** Those that left the game at `revision` or later. */
export function playsSince(history: History, revision: number): readonly Play[] {
  const first = history.packs.findLastIndex((each) => each.revision < revision) + 1;
  return fromPack(history, first).filter((play) => play.revision >= revision);
}

/** Whether a move has been made already, so that a repeat does nothing. */
export function hasMade({ packs, recent }: History, request: string): boolean {
  const isIt = (play: Play) => play.request === request;
  const checksum = crc32(request);
  return recent.some(isIt) || packs.some((each) => each.checksums.includes(checksum) && unpack(each).some(isIt));
}

export function eventsOf(plays: readonly Play[]): Log {
  const events: TableEvent[] = [];
  for (const play of plays) events.push(...play.events);
  return events;
}

export function attemptsOf(plays: readonly Play[]): Attempt[] {
  const attempts: Attempt[] = [];
  for (const { attempt } of plays) if (attempt) attempts.push(attempt);
  return attempts;
}

export function mapEvents(history: History, change: (event: TableEvent) => TableEvent): History {
  return playsAfter(history)
    .map((play) => ({ ...play, events: play.events.map(change) }))
    .reduce(addPlay, NO_HISTORY);
}

function fromPack({ packs, recent }: History, first: number): readonly Play[] {
  return first === packs.length ? recent : [...packs.slice(first).flatMap(unpack), ...recent];
}

function pack(plays: readonly Play[]): Pack {
  const checksums = plays.map(({ request = '' }) => crc32(request));
  // A string, since a small Buffer would keep the whole of a larger one alive.
  const deflated = deflateRawSync(JSON.stringify(plays), { level: constants.Z_BEST_SPEED }).toString('latin1');
  return { revision: plays.at(-1)?.revision ?? 0, checksums, deflated };
}

function unpack({ deflated }: Pack): Play[] {
  return JSON.parse(inflateRawSync(Buffer.from(deflated, 'latin1')).toString());
}
