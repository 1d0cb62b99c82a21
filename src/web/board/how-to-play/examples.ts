// What How to play and the printed rules both say about a game.

import type { Sum } from '../../../arithmetic/sum.ts';
import type { Card, Deal, Pair } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf, type Game } from '../../../rules/games.ts';
import { CARD_RULES, type CardRule, type Reading } from '../../../rules/readings.ts';
import { common, gameName } from '../../messages/common.ts';
import { pierWords, showExpression, showNumber, showTotal } from '../../messages/numbers.ts';
import { t } from './words.ts';

export interface Example {
  name?: string;
  how: string;
  cards: readonly Card[];
  sums: readonly Sum[];
  /** Its sums are steps that the game does not allow, and so have no answer. */
  barred?: boolean;
}

/** What a game's rules are worded with. `limit` is its limit on hits, or 0 if it has none. */
export function ruleWords(game: Game) {
  const { kind, table = 0, deal, hits } = game;
  return { ...pierWords(game), game: gameName(game), kind, table, deal, limit: Number.isFinite(hits) ? hits : 0 };
}

function readingWorth(game: Game, cards: Deal, value?: number): Reading {
  const reading = game.readings(cards).find((each) => value === undefined || each.value === value);
  if (!reading) throw new Error(`${cards} cannot make ${value} in ${game.id}`);
  return reading;
}

const PAIRS: Record<CardRule, Pair> = {
  numbers: ['7H', '8S'],
  faces: ['KC', 'QD'],
  'face-and-number': ['JS', '4H'],
  ace: ['AD', '9C'],
};

/** The sheet's four kinds of pair, with every way to read each. */
export function pairExamples(pairs = PAIRS): Example[] {
  return CARD_RULES.map((rule) => ({
    name: common(`rule.${rule}`),
    how: common(`rule.${rule}.how`),
    cards: pairs[rule],
    sums: choicesOf(CLASSIC, pairs[rule]),
  }));
}

/** Four examples that teach a game whose cards are not read as the sheet's pairs or in a times table. */
export function ownExamples(game: Game): Example[] | undefined {
  const words = (name: 'first' | 'side' | 'below' | 'even' | 'digits' | 'order' | 'ace' | 'estimate') => ({
    name: t(`example.${name}`),
    how: t(`example.${name}.how`),
  });
  const worth = (cards: Deal, value: number) => ({ cards, sums: [readingWorth(game, cards, value)] });
  switch (game.kind) {
    case 'brackets':
      return [
        { ...words('first'), ...worth(['9S', '2H', '8C'], 56) },
        { ...words('side'), ...worth(['9S', '8C', '2H'], 5) },
        { ...words('below'), cards: ['3D', '5C'], sums: [{ left: 3, op: 'subtract', right: 5 }], barred: true },
        { ...words('even'), cards: ['7S', '2D'], sums: [{ left: 7, op: 'divide', right: 2 }], barred: true },
      ];
    case 'thousand':
      return [
        { ...words('digits'), ...worth(['4D', '7H', '6S'], 282) },
        { ...words('order'), ...worth(['6S', '4D', '7H'], 448) },
        { ...words('ace'), ...worth(['AC', '8S', '5D'], 90) },
        { ...words('estimate'), ...worth(['8H', '9D', '7C'], 623) },
      ];
    case 'tenths':
      return CARD_RULES.map((rule) => ({
        name: common(`rule.${rule}`),
        how: t(`example.tenths.${rule}`, { tenth: showNumber(0.1), eleven: showNumber(1.1) }),
        cards: PAIRS[rule],
        sums: choicesOf(CLASSIC, PAIRS[rule]).map((sum) => ({
          ...sum,
          op: sum.op === 'add' ? 'add-tenths' : 'multiply-tenths',
        })),
      }));
    default:
      return undefined;
  }
}

/** Each is read in the first way that its game offers, unless it has a value to make. */
const TURNS: Record<Game['kind'], Record<'dealt' | 'hit', [Deal, value?: number]>> = {
  classic: { dealt: [['7D', '8C']], hit: [['KH', '5S']] },
  table: { dealt: [['9D', '3C']], hit: [['4H', '2S']] },
  'pick-two': { dealt: [['7D', '8C', '2H']], hit: [['KH', '5S', '9C']] },
  brackets: { dealt: [['9D', '2C', '8H'], 56], hit: [['3H', '4S', '5C'], 35] },
  thousand: { dealt: [['4D', '7C', '6H']], hit: [['8H', '3S', '7D']] },
  tenths: { dealt: [['7D', '8C', '2H']], hit: [['KH', '5S', '9C']] },
};

/** A deal and a hit, and the whole turn in one line. */
export function exampleTurn(game: Game) {
  const read = ([cards, value]: [Deal, number?]) => ({ cards, reading: readingWorth(game, cards, value) });
  const [dealt, hit] = [read(TURNS[game.kind].dealt), read(TURNS[game.kind].hit)];
  const total = dealt.reading.value + hit.reading.value;
  return { dealt, hit, total, line: `${showExpression([dealt.reading, hit.reading])} = ${showTotal(game, total)}` };
}
