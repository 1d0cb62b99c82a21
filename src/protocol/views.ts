import * as v from 'valibot';
import { TABLES } from '../arithmetic/facts.ts';
import { list, three } from '../arithmetic/fields.ts';
import { StuckSchema } from '../classroom/stuck.ts';
import { TotalsSchema } from '../classroom/totals.ts';
import { HELP_LEVELS } from '../learning/settings.ts';
import { SEATS } from '../rules/round.ts';
import { PairSchema } from '../table/events.ts';
import { ChairSchema, PlayerSchema } from '../table/players.ts';
import { SettingsSchema } from '../table/settings.ts';
import { HAND_STATUSES } from '../table/view.ts';
import { PupilsHandSchema, RoomsHandSchema, TeachersHandSchema } from './whole-class.ts';

const number = v.number();
const string = v.string();
const flag = v.boolean();
const players = v.array(PlayerSchema);

export const HelpLevelSchema = v.picklist(HELP_LEVELS);
/** The tables that a child is working on. With none, all of them. */
export const TimesTablesSchema = v.pipe(v.array(v.picklist(TABLES)), v.maxLength(TABLES.length), v.readonly());
const timesTables = v.optional(TimesTablesSchema, []);
const off = v.optional(flag, false);
/** What a code opens: one table of friends, or a class of many tables. */
const RoomKindSchema = v.picklist(['table', 'class']);
/** Only a class reaches `ended`, when its lesson does. */
export const PhaseSchema = v.picklist(['lobby', 'playing', 'ended']);
/** `waiting` is for a seat: at the start, or a computer's at the next round. */
const PlaceSchema = v.picklist(['playing', 'waiting', 'watching']);
const PersonSchema = v.object({ player: PlayerSchema, away: flag });
/** Numbered from 1. */
export const LessonSchema = v.object({ number, startedAt: number });
/** A new device that asks for a pupil's place. Its `number` is on both screens, so the teacher can tell which it is. */
export const ClaimSchema = v.object({ id: string, pupil: string, number });

/**
 * What is kept about each pupil and shown to their teacher. A field added here is stored and sent with no other change.
 * Give it a default, which new pupils and those already stored both take.
 */
export const PupilDetailsSchema = v.object({
  help: v.optional(HelpLevelSchema, 'self'),
  timesTables,
  /** On the class list, and so let in by a tap on their name. */
  listed: off,
  /** Marked away by the teacher, and given no seat. */
  absent: off,
  /** The personal code on their login card. */
  card: v.optional(string),
});

/** The same for the class as a whole. */
export const ClassDetailsSchema = v.object({
  name: v.optional(string, ''),
  /** The teacher's, in minutes behind UTC. It decides where a day ends. */
  timezoneOffset: v.optional(v.nullable(number), null),
  /** A new pupil's. */
  timesTables,
  /** Whether pupils come in with login cards, and are shown no names. */
  cards: off,
  /** The tables that the teacher has arranged for the next start. */
  plan: v.optional(v.nullable(v.object({ tables: list(list(string)), sameDeal: flag })), null),
});

/** A class in its teacher's list. */
export const ClassSummarySchema = v.object({ name: string, pupils: number, usedAt: number, setAside: flag });

/** What a code alone shows, before joining. */
export const DoorSchema = v.object({
  code: string,
  kind: RoomKindSchema,
  namesAllowed: flag,
  locked: flag,
  /**
   * At a class, the places that can be claimed: everyone's, or when it is locked those of pupils who are away.
   * None, unless its teacher is connected or pupils are playing.
   */
  people: v.array(PersonSchema),
  name: v.optional(string, ''),
  cards: off,
  /** The class list, unless there are cards. */
  list: v.optional(v.array(PersonSchema), []),
  /** Those who already go by the name that was asked about. */
  namesakes: v.optional(v.array(PersonSchema), []),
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
  /** In a class: one's table's number, and the level of help that the teacher chose. */
  table: v.nullable(number),
  help: v.nullable(HelpLevelSchema),
  className: v.optional(string, ''),
  timesTables,
  absent: off,
  /** Whether the door has a list or takes cards, so that a device need keep no way back in. */
  listed: off,
  /** For the host of a table of friends to answer. */
  claims: v.optional(v.array(ClaimSchema), []),
});

/** A new device, waiting for the teacher. Its view turns into a player's when they approve. */
const ClaimantViewSchema = v.object({
  role: v.literal('claimant'),
  player: PlayerSchema,
  number,
  kind: v.optional(RoomKindSchema, 'class'),
});

/** A removed pupil who stays connected gets a player's view again if the teacher lets them back. */
const OutsideViewSchema = v.object({
  role: v.literal('outside'),
  reason: v.picklist(['removed', 'left', 'denied', 'moved', 'deleted']),
});

const PupilSchema = v.object({
  ...PersonSchema.entries,
  ...PupilDetailsSchema.entries,
  removed: flag,
  /** The table they play at, or are waiting at. */
  table: v.nullable(number),
  waiting: flag,
  /** The pupil whose device they share. */
  beside: v.optional(string),
});

const TableSummarySchema = v.object({
  ...tableProgress,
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
      stars: number,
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
  namesAllowed: flag,
  /** The level that a new pupil gets. */
  help: HelpLevelSchema,
  /** Whether the tables were last made with one first deal. */
  sameDeal: flag,
  lessons: v.array(LessonSchema),
  pupils: v.array(PupilSchema),
  /** Rows that now count as another pupil's. */
  merged: v.optional(v.array(v.object({ player: PlayerSchema, into: string })), []),
  claims: v.array(ClaimSchema),
  tables: v.array(TableSummarySchema),
  wholeClass: v.optional(TeachersHandSchema),
});

const ProjectorViewSchema = v.object({
  role: v.literal('projector'),
  ...classroom,
  wholeClass: v.optional(RoomsHandSchema),
  name: v.optional(string, ''),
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
export type Phase = v.InferOutput<typeof PhaseSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type Person = v.InferOutput<typeof PersonSchema>;
export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Door = v.InferOutput<typeof DoorSchema>;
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
