import type { RangedOption } from './odds.ts';

/** Chances fewer than this many hundredths apart are a close call. */
const CLOSE_CALL = 3;
/** A range no wider than this many hundredths is told as one number. */
const NARROW = 2;

/** A chance as it is told, in hundredths. 0.5 is "under 1" and 99.5 "over 99", so rounding makes nothing certain. */
export interface Figure {
  low: number;
  high: number;
}

export function figureOf({ chance, low, high }: RangedOption): Figure {
  if (100 * (high - low) <= NARROW) return { low: hundredths(chance), high: hundredths(chance) };
  return { low: Math.max(1, Math.round(100 * low)), high: Math.min(99, Math.round(100 * high)) };
}

export type Lead = 'none' | 'unsure' | 'slight' | 'clear';

/** How far `better` is ahead. It reads only the figures that a child is shown, so words and figures cannot disagree. */
export function compare(better: RangedOption, other: RangedOption): Lead {
  const [ahead, behind] = [figureOf(better), figureOf(other)];
  const gap = ahead.low - behind.high;
  if (gap >= CLOSE_CALL) return 'clear';
  if (ahead.low < ahead.high || behind.low < behind.high) return 'unsure';
  return gap > 0 ? 'slight' : 'none';
}

/** The risk of a hit as a child would say it. Rounding never turns a small risk into none, or a great one into all. */
export function riskInTenths({ over, of }: { over: number; of: number }) {
  const tenths = Math.round((10 * over) / of);
  if (over === 0 || over === of) return { size: over === 0 ? 'none' : 'all', tenths } as const;
  return { size: tenths === 0 ? 'few' : tenths === 10 ? 'most' : 'some', tenths } as const;
}

function hundredths(chance: number): number {
  if (chance === 0 || chance === 1) return 100 * chance;
  return Math.min(Math.max(Math.round(100 * chance), 0.5), 99.5);
}
