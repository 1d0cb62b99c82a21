import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/refusals.json';

const say = catalogue('refusals', english);

/** Why the server said no, in words for a child. It has words for a later server's reasons too. */
export function wordRefusal(reason: string): string {
  return say(Object.hasOwn(english, reason) ? (reason as keyof typeof english) : 'other');
}
