import * as v from 'valibot';
import { list, three } from '../arithmetic/fields.ts';
import { CourseSchema } from '../classroom/lessons/course.ts';
import { StuckSchema } from '../classroom/stuck.ts';
import { TotalsSchema } from '../classroom/totals.ts';
import { ChildSchema } from '../learning/roster.ts';
import { ChildSettingsSchema, DEFAULT_CHILD_SETTINGS } from '../learning/settings.ts';
import { GAME_IDS } from '../rules/games.ts';
import { SEATS } from '../rules/round.ts';
import { PairSchema } from '../table/events.ts';
import { ChairSchema, PlayerSchema } from '../table/players.ts';
import { SettingsSchema } from '../table/settings.ts';
import { HAND_STATUSES } from '../table/view.ts';
import { PupilsHomeworkSchema, TeachersHomeworkSchema } from './homework.ts';
import { PupilsHandSchema, RoomsHandSchema, TeachersHandSchema } from './whole-class.ts';

const number = v.number();
const string = v.string();
const flag = v.boolean();
const players = v.array(PlayerSchema);

const off = v.optional(flag, false);
/** What a code opens: one table of friends, or a class of many tables. */
const RoomKindSchema = v.picklist(['table', 'class']);
/** Only a class reaches `ended`, when its lesson does. */
export const PhaseSchema = v.picklist(['lobby', 'playing', 'ended']);
/** `waiting` is for a seat: at the start, or a computer's at the next round. */
const PlaceSchema = v.picklist(['playing', 'waiting', 'watching']);
const PersonSchema = v.object({ player: PlayerSchema, away: flag });
/**
 * A run of play on a server, numbered from 1. The screens call it a session, and keep "lesson" for the six in a
 * `Course`. Routes, CSV columns, stored data and so the server's code say `lesson`.
 */
export const LessonSchema = v.object({ number, startedAt: number });
/**
 * A new device that asks for `player`'s place. With `isNew` they have no row yet. Its `number` is on both screens, so
 * the teacher can tell which it is.
 */
export const ClaimSchema = v.object({ id: string, number, player: PlayerSchema, isNew: flag });

/** What a server keeps about each pupil beside their row, and shows to their teacher. */
export const PupilDetailsSchema = v.object({
  /** Marked away by the teacher, and given no seat. */
  absent: off,
  /** The personal code on their login card and in their link. */
  card: v.optional(string, ''),
  /** The pupil whose device they share. */
  beside: v.optional(string),
  /** All that pupils see of them, while the class has animal names only. */
  alias: v.optional(PlayerSchema),
});

/** The same for the class as a whole. */
export const ClassDetailsSchema = v.object({
  name: v.optional(string, ''),
  /** The teacher's, in minutes behind UTC. It decides where a day ends. */
  timezoneOffset: v.optional(v.nullable(number), null),
  /** A new pupil's. */
  childSettings: v.optional(ChildSettingsSchema, DEFAULT_CHILD_SETTINGS),
  course: CourseSchema,
  /** Whether pupils always come in with login cards, and are shown no list. */
  cards: off,
  namesAllowed: v.optional(flag, true),
  /** The tables that the teacher has arranged for the next start. */
  plan: v.optional(v.nullable(v.object({ tables: list(list(string)), sameDeal: flag })), null),
  /** Rises whenever a hand-in comes, or a source changes hands or goes. */
  recordVersion: v.optional(number, 0),
});

/** A class in its teacher's list. */
export const ClassSummarySchema = v.object({ name: string, pupils: number, usedAt: number, setAside: flag });

/** What a code shows to a device, before it has a place. */
export const PreviewSchema = v.object({
  code: string,
  kind: RoomKindSchema,
  name: string,
  namesAllowed: flag,
  locked: flag,
  cards: flag,
  /** A class is open while its teacher is connected. Otherwise nobody is named but those who are `known`. */
  open: flag,
  /** The pupils who have used this device. */
  known: v.array(PersonSchema),
  /** The class list, and the other places that can be asked for. */
  list: v.array(PersonSchema),
  others: v.array(PersonSchema),
  /** Those whose names are like the one that was asked about. */
  namesakes: v.array(PersonSchema),
});

const room = { code: string, phase: PhaseSchema, paused: flag };
/** `totals` are of the lesson being played, or just ended. */
const classroom = { ...room, locked: flag, totals: TotalsSchema };
/** Tables are numbered from 1. */
const tableProgress = { number, round: number, rounds: number };

const PlayerViewSchema = v.object({
  role: v.literal('player'),
  ...room,
  kind: RoomKindSchema,
  /** For the next game. The one being played has its own in its log. */
  settings: SettingsSchema,
  me: PlayerSchema,
  wholeClass: v.optional(PupilsHandSchema),
  /** In order of arrival, `me` included. In a class, only those at one's own table. */
  people: v.array(v.object({ ...PersonSchema.entries, place: PlaceSchema })),
  /** The id of whoever may start, choose settings and remove later arrivals. `null` in a class. */
  host: v.nullable(string),
  /** For the host of a table of friends to answer. */
  claims: v.array(ClaimSchema),
  /** In a class, the number of one's table. */
  table: v.nullable(number),
  pupil: v.optional(
    v.object({
      className: string,
      settings: ChildSettingsSchema,
      absent: flag,
      /** The ids of one's own row, and of those that were merged into it. */
      rows: v.array(string),
      /** Whether the class comes in only with login cards. */
      cards: flag,
      /** The latest first. */
      homework: v.array(PupilsHomeworkSchema),
    }),
  ),
});

/** A new device, waiting for the teacher. Its view turns into a player's when they approve. */
const ClaimantViewSchema = v.object({
  role: v.literal('claimant'),
  player: PlayerSchema,
  number,
  kind: RoomKindSchema,
});

/** A removed pupil who stays connected gets a player's view again if the teacher lets them back. */
const OutsideViewSchema = v.object({
  role: v.literal('outside'),
  reason: v.picklist(['removed', 'left', 'denied', 'moved', 'deleted']),
});

const PupilSchema = v.object({
  ...ChildSchema.entries,
  ...PupilDetailsSchema.entries,
  away: flag,
  /** The table they play at, or are waiting at. */
  table: v.nullable(number),
  waiting: flag,
  /** The id of the sign-in that holds their place. */
  source: v.optional(string),
});

const TableSummarySchema = v.object({
  ...tableProgress,
  game: v.picklist(GAME_IDS),
  step: v.picklist(['roll', 'deal', 'choose', 'answer', 'over', 'decide', 'draw', 'round-over', 'game-over']),
  /** The ids of those it is waiting for. */
  awaited: v.array(string),
  hands: v.array(
    v.object({
      chair: ChairSchema,
      player: PlayerSchema,
      seat: v.nullable(v.picklist(SEATS)),
      total: v.nullable(number),
      status: v.picklist(HAND_STATUSES),
      standIn: flag,
    }),
  ),
  /** When anyone there last did anything, or a pause ended, on the server's clock. */
  activeAt: number,
  stuck: v.nullable(StuckSchema),
});

const TeacherViewSchema = v.object({
  role: v.literal('teacher'),
  ...classroom,
  ...ClassDetailsSchema.entries,
  /** Opens the projector's view, and nothing else. */
  projectorKey: string,
  settings: SettingsSchema,
  /** Whether the tables were last made with one first deal. */
  sameDeal: flag,
  lessons: v.array(LessonSchema),
  /** The latest first. */
  homework: v.array(TeachersHomeworkSchema),
  pupils: v.array(PupilSchema),
  claims: v.array(ClaimSchema),
  tables: v.array(TableSummarySchema),
  wholeClass: v.optional(TeachersHandSchema),
});

const ProjectorViewSchema = v.object({
  role: v.literal('projector'),
  ...classroom,
  wholeClass: v.optional(RoomsHandSchema),
  name: string,
  /** With those in `totals`, they are the class's bridge. */
  paperPlanks: number,
  /** In seat order, when every table was given the same one. */
  firstDeal: v.nullable(three(PairSchema)),
  /** During a lesson, those at a table; otherwise those who are connected. */
  pupils: players,
  /** `players` are in chair order, computers included, and `waiting` take a chair at the next round. */
  tables: v.array(v.object({ ...tableProgress, finished: flag, players, waiting: players })),
});

const MOVED_BY_PLAY = ['role', 'totals', 'tables', 'wholeClass'] as const;

/** All that a move can change in a teacher's or projector's view. */
export const OverviewSchema = v.variant('role', [
  v.pick(TeacherViewSchema, MOVED_BY_PLAY),
  v.pick(ProjectorViewSchema, MOVED_BY_PLAY),
]);

export const RoomViewSchema = v.variant('role', [
  PlayerViewSchema,
  ClaimantViewSchema,
  OutsideViewSchema,
  TeacherViewSchema,
  ProjectorViewSchema,
]);

export type RoomKind = v.InferOutput<typeof RoomKindSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type Person = v.InferOutput<typeof PersonSchema>;
export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Preview = v.InferOutput<typeof PreviewSchema>;
export type ClassSummary = v.InferOutput<typeof ClassSummarySchema>;
export type Pupil = v.InferOutput<typeof PupilSchema>;
export type TableSummary = v.InferOutput<typeof TableSummarySchema>;
export type PlayerView = v.InferOutput<typeof PlayerViewSchema>;
export type ClaimantView = v.InferOutput<typeof ClaimantViewSchema>;
export type OutsideView = v.InferOutput<typeof OutsideViewSchema>;
export type TeacherView = v.InferOutput<typeof TeacherViewSchema>;
export type ProjectorView = v.InferOutput<typeof ProjectorViewSchema>;
export type Overview = v.InferOutput<typeof OverviewSchema>;
export type RoomView = v.InferOutput<typeof RoomViewSchema>;
