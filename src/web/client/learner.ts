import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Knowledge } from '../../learning/knowledge.ts';
import type { ChildSettings } from '../../learning/settings.ts';

/** Whoever is answering. A screen does not know whether that is a device's player, a pupil or a child at homework. */
export interface Learner {
  knowledge: Knowledge;
  settings: ChildSettings;
  /** Call it for every try, as it is made. A repeat does nothing. */
  record(attempt: Attempt): void;
}
