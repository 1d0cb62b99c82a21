import { memoryClass } from './class.ts';
import { HOMEWORK, link, MONDAY } from './homework.ts';

/** The file of a class in which every child hands in each week, with so many sums. */
export function yearsFile({ children, weeks, sums }) {
  const kept = memoryClass();
  const letter = (index) => String.fromCharCode(97 + (Math.floor(index) % 26));
  const names = Array.from({ length: children }, (_, index) => `Kid${letter(index)}${letter(index / 26)}`);
  const written = Array.from({ length: sums }, (_, index) => `${2 + (index % 9)}x${2 + ((index * index) % 7)}`).join(
    ' ',
  );
  kept.list(...names);
  for (let week = 0; week < weeks; week++) {
    const when = { homework: { ...HOMEWORK, setOn: HOMEWORK.setOn - 7 * week }, at: MONDAY - 7 * week * 864e5 };
    const id = (index) => `w${week}-${index}`;
    kept.paste(...names.map((name, index) => link(name, written, { ...when, work: id(index), sender: `d${index}` })));
  }
  return kept.file();
}
