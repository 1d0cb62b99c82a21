export const MAX_ANSWER_LENGTH = 24;

const NUMBER = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d*))?[.!?]*$/;
/** No answer has thousandths, and none reaches 2,000. */
const THOUSAND = /^1[.,](?=\d{3}(?!\d))/;

/**
 * The number a child meant, or `undefined` if they typed something else, which is not a mistake.
 * Forgives spaces, leading zeros, a full stop, `.8`, `1,084`, `= 56`, `7 x 8 = 56` and the digits of any script.
 */
export function readAnswer(typed: string): number | undefined {
  if (typed.length > MAX_ANSWER_LENGTH) return undefined;
  if (/^\d+$/.test(typed)) return Number(typed);
  const plain = typed
    // Superscripts and fractions would otherwise turn into digits: 5² is not 52.
    .replace(/\p{No}/gu, '#')
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace('−', '-');
  const match = NUMBER.exec(plain.slice(plain.lastIndexOf('=') + 1).replace(THOUSAND, '1'));
  // Adding zero turns -0 into 0.
  return match ? Number(`${match[1]}${match[2]}.${match[3] || 0}`) + 0 : undefined;
}

/** Unicode lays out every script's digits as a run of ten, zero first; some runs follow one another. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
