export const PAPERS = ['letter', 'a4'] as const;
export type Paper = (typeof PAPERS)[number];

export const INKS = ['colour', 'copier'] as const;
export type Ink = (typeof INKS)[number];

const LETTER_REGIONS = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE', '419'];

/** The paper most likely to be in the printer of someone whose browser speaks `locale`. */
export function usualPaper(locale: string): Paper {
  const [, ...subtags] = locale.toUpperCase().split('-');
  return subtags.some((subtag) => LETTER_REGIONS.includes(subtag)) ? 'letter' : 'a4';
}
