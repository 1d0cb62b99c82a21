import { DAY_MS } from '../../arithmetic/fields.ts';
import { lessonOn } from '../../classroom/lessons/course.ts';
import { lessonNumbered } from '../../classroom/lessons/lessons.ts';
import type { Order } from '../../protocol/messages.ts';
import type { Pupil, TeacherView } from '../../protocol/views.ts';
import type { Player } from '../../table/players.ts';
import { today } from '../client/players.ts';
import type { Channel } from '../client/socket/channel.ts';
import { writeDate } from '../messages/catalogue.ts';

/** Resolves to whether the order was carried out. */
export type Give = (order: Order) => Promise<boolean>;

/** What each of the teacher's screens is given. */
export interface Teaching {
  view: TeacherView;
  channel: Channel;
  give: Give;
  secret: string;
  /** The server's clock. */
  now: number;
}

/** When a class will be set aside, if it is not used again. */
export function keptUntil(usedAt: number, keepDays: number): string {
  return writeDate(Math.min(usedAt + keepDays * DAY_MS, 8.64e15));
}

export function presentPupils(view: TeacherView): Pupil[] {
  return view.pupils.filter(({ away, removed, absent }) => !away && !removed && !absent);
}

/** The planned lesson that this session is part of, if one has been taught today. */
export const todaysLesson = ({ course }: TeacherView) => lessonNumbered(lessonOn(course, today()));

/** With animal names only, the class as its own children see it. */
export function underAliases(view: TeacherView): TeacherView {
  const aliased = <Row extends { player: Player }>(row: Row): Row => ({
    ...row,
    player: view.pupils.find(({ player }) => player.id === row.player.id)?.alias ?? row.player,
  });
  return {
    ...view,
    pupils: view.pupils.map(aliased),
    claims: view.claims.map(aliased),
    tables: view.tables.map((table) => ({ ...table, hands: table.hands.map(aliased) })),
  };
}
