import { InvalidArgumentError } from 'commander';

/** Reads a flag's whole number. The bounds keep every run finite. */
export function between(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
