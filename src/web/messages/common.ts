import { numbered } from '../../learning/names.ts';
import { type Card, rankOf, suitOf } from '../../rules/cards.ts';
import type { Game } from '../../rules/games.ts';
import type { Player } from '../../table/players.ts';
import { catalogue, language } from './catalogue.ts';
import english from './en/common.json';

/** Words that many screens share. */
export const common = catalogue('common', english);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What to call a player. A right-to-left name is isolated, so that it cannot reorder the sentence around it. */
export function nameOf({ name, animal, number }: Pick<Player, 'name' | 'animal' | 'number'>): string {
  const called = name || common(`animal.${animal}`);
  const safe = RIGHT_TO_LEFT.test(called) ? `\u2068${called}\u2069` : called;
  return numbered(safe, number);
}

/** "Queen of hearts", or "Queen" where the suit is not known. */
export function cardName(card: Card, suitless = false): string {
  const rank = common('rank', { rank: rankOf(card) });
  return suitless ? rank : common('card', { rank, suit: suitOf(card) });
}

export function byName<Someone extends { player: Player }>(people: readonly Someone[]): Someone[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...people].sort((a, b) => compare(nameOf(a.player), nameOf(b.player)));
}

/** "Pick two", or "7 times table". */
export function gameName({ kind, table }: Game): string {
  return common(`game.${kind}`, { table: table ?? 0 });
}
