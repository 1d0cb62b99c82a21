import type { HelpLevel } from '../arithmetic/attempt.ts';
import type { Stuck } from '../classroom/stuck.ts';
import type { Totals } from '../classroom/totals.ts';
import type { Pair } from '../rules/cards.ts';
import type { Player, Three } from '../table/players.ts';
import type { Settings } from '../table/settings.ts';
import type { Step } from '../table/step.ts';
import type { HandView } from '../table/view.ts';

/** What a code opens: one table of friends, or a class of many tables. */
export type RoomKind = 'table' | 'class';

/** Only a class reaches `ended`, when its lesson does. */
export type Phase = 'lobby' | 'playing' | 'ended';

export interface Person {
  player: Player;
  away: boolean;
}

/** What a code alone shows, before joining. */
export interface Door {
  code: string;
  kind: RoomKind;
  namesAllowed: boolean;
  locked: boolean;
  /**
   * At a class, the places that can be claimed: everyone's, or when it is locked those of pupils who are away.
   * None, unless its teacher is connected or pupils are playing.
   */
  people: Person[];
}

/** `waiting` is for a seat: at the start, or a computer's at the next round. */
export type Place = 'playing' | 'waiting' | 'watching';

export interface PlayerView {
  role: 'player';
  code: string;
  kind: RoomKind;
  phase: Phase;
  paused: boolean;
  /** For the next game. The one being played has its own in its log. */
  settings: Settings;
  me: Player;
  /** In order of arrival, `me` included. In a class, only those at one's own table. */
  people: (Person & { place: Place })[];
  /** The id of whoever may start, choose settings and remove later arrivals. `null` in a class. */
  host: string | null;
  /** In a class: one's table's number, and the level of help that the teacher chose. */
  table: number | null;
  help: HelpLevel | null;
}

/** A new device, waiting for the teacher. Its view turns into a player's when they approve. */
export interface ClaimantView {
  role: 'claimant';
  player: Player;
  /** Also on the teacher's screen, so they can tell which device is asking. */
  number: number;
}

/** A removed pupil who stays connected gets a player's view again if the teacher lets them back. */
export interface OutsideView {
  role: 'outside';
  reason: 'removed' | 'left' | 'denied' | 'moved' | 'deleted';
}

export interface Lesson {
  /** From 1. */
  number: number;
  startedAt: number;
}

export interface Pupil extends Person {
  help: HelpLevel;
  removed: boolean;
  /** The table they play at, or are waiting at. */
  table: number | null;
  waiting: boolean;
}

export interface TableSummary {
  /** From 1. */
  number: number;
  round: number;
  rounds: number;
  step: Step['type'];
  /** The ids of those it is waiting for. */
  awaited: string[];
  hands: Omit<HandView, 'pairs'>[];
  /** When anyone there last did anything, or a pause ended, on the server's clock. */
  activeAt: number;
  stuck: Stuck | null;
}

interface ClassView {
  code: string;
  phase: Phase;
  paused: boolean;
  locked: boolean;
  /** Of the lesson being played, or just ended. */
  totals: Totals;
}

export interface TeacherView extends ClassView {
  role: 'teacher';
  /** Opens the projector's view, and nothing else. */
  projectorKey: string;
  settings: Settings;
  namesAllowed: boolean;
  /** The level that a new pupil gets. */
  help: HelpLevel;
  /** Whether the tables were last made with one first deal. */
  sameDeal: boolean;
  lessons: Lesson[];
  pupils: Pupil[];
  claims: { id: string; pupil: string; number: number }[];
  tables: TableSummary[];
}

export interface ProjectorView extends ClassView {
  role: 'projector';
  /** In seat order, when every table was given the same one. */
  firstDeal: Three<Pair> | null;
  /** During a lesson, those at a table; otherwise those who are connected. */
  pupils: Player[];
  /** `players` are in chair order, computers included, and `waiting` take a chair at the next round. */
  tables: { number: number; round: number; rounds: number; finished: boolean; players: Player[]; waiting: Player[] }[];
}

export type RoomView = PlayerView | ClaimantView | OutsideView | TeacherView | ProjectorView;
