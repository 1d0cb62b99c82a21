import type { Player } from '../../table/players.ts';
import { language } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';

export function byName<Someone extends { player: Player }>(people: readonly Someone[]): Someone[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return people.toSorted((a, b) => compare(nameOf(a.player), nameOf(b.player)));
}
