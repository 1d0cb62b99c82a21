import type { LessonPlan } from '../../../classroom/lessons/lessons.ts';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/lessons.json';

export const t = catalogue('lessons', english);

/** "4. Where do the brackets go?" */
export const lessonTitle = ({ number, name }: LessonPlan): string => `${number}. ${t(`title.${name}`)}`;
