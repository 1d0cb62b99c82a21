import { catalogue } from './catalogue.ts';
import english from './en/refusals.json';

const say = catalogue('refusals', english);

/** Why the server said no, in words for a child. Reasons that a child can do nothing about share one sentence. */
export function wordRefusal(reason: string): string {
  return say(reason as keyof typeof english) || say('other');
}
