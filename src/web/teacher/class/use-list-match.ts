import { useMemo, useState } from 'preact/hooks';
import type { Child } from '../../../learning/roster.ts';
import { isListed, matchList } from '../../../learning/roster.ts';

/** The answer for a child who is none of the register's names. */
export const NONE = '';

/** A child whom the class has, and the register's names that might be theirs. */
interface Doubt {
  child: Child;
  names: string[];
  answer: string | undefined;
}

/** Sets a register's names beside the class, and keeps the teacher's answers where a name could be either. */
export function useListMatch(names: readonly string[], children: readonly Child[]) {
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const matches = useMemo(() => matchList(names, children), [names.join('\n'), children]);

  // A name that has been given to one child is not offered for the next.
  const given = new Map<string, Child>();
  const doubts = [...new Set(matches.flatMap(({ maybe }) => maybe))].flatMap((child): Doubt[] => {
    const free = matches.filter(({ name, maybe }) => maybe.includes(child) && !given.has(name)).map(({ name }) => name);
    const answer = [...free, NONE].find((name) => name === answers[child.player.id]);
    if (answer) given.set(answer, child);
    return free.length > 0 ? [{ child, names: free, answer }] : [];
  });

  const rows = matches.map(({ name, known }) => {
    const child = known ?? given.get(name);
    const isOpen = doubts.some((doubt) => doubt.answer === undefined && doubt.names.includes(name));
    const status = child ? (child.removed ? 'back' : 'known') : isOpen ? 'unsure' : 'new';
    // A listed child keeps the spelling that they have.
    return { name, child, status, isSaved: known !== undefined && isListed(known) && !known.removed } as const;
  });

  return {
    rows,
    doubts,
    answer: ({ player }: Child, name: string) => setAnswers({ ...answers, [player.id]: name }),
    forget: () => setAnswers({}),
  };
}
