import type { Pupil, TeacherView } from '../../../protocol/views.ts';
import type { Channel } from '../../client/socket/channel.ts';
import { language } from '../../messages/catalogue.ts';

/** What each of the teacher's screens is given. */
export interface Teaching {
  view: TeacherView;
  channel: Channel;
  secret: string;
  /** The server's clock. */
  now: number;
}

export function presentPupils(view: TeacherView): Pupil[] {
  return view.pupils.filter(({ away, removed }) => !away && !removed);
}

/** "4 March 2026", or "March 4, 2026", as the teacher's own region has it. */
export function writeDate(at: number): string {
  const regional = navigator.languages.find((tag) => tag.startsWith(language.value));
  return new Date(at).toLocaleDateString(regional ?? language.value, { dateStyle: 'long' });
}
