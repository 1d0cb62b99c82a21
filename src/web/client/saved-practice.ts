import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { IdSchema } from '../../arithmetic/fields.ts';
import type { Sum } from '../../arithmetic/sum.ts';
import { type Practice, PracticeSchema, startPractice } from '../../learning/practice.ts';
import { newId } from '../platform/random.ts';
import { stored } from '../platform/storage.ts';

const SavedPracticeSchema = v.object({
  id: IdSchema,
  /** Whose it is and of which facts: another child, or another link, has another practice. */
  purpose: v.string(),
  ...PracticeSchema.entries,
});

type SavedPractice = v.InferOutput<typeof SavedPracticeSchema>;

/** The practices in hand, so that a child comes back to the same question, also after the page was closed. */
const inHand = stored('practice', {
  schema: v.array(SavedPracticeSchema),
  migrations: { 1: (one) => [one] },
  fromTab: (inTab, onDevice = []) => [...inTab, ...onDevice],
});

/** Only unfinished ones are kept, and their answers are saved apart from them. */
const PRACTICES_KEPT = 200;

/** The practice in hand for a purpose. One that is finished stays on the screen, but not through a reload. */
export function usePractice(purpose: string) {
  const [latest, setLatest] = useState<SavedPractice>();
  const finished = latest && latest.done === latest.questions.length ? latest : undefined;

  const practice = finished ?? inHand.current.value?.find((each) => each.purpose === purpose);

  function keep(next: SavedPractice | undefined) {
    const others = (inHand.read() ?? []).filter((other) => other.purpose !== purpose);
    const isOpen = next && next.done < next.questions.length;
    inHand.write(isOpen ? [...others, next].slice(-PRACTICES_KEPT) : others);
    setLatest(next);
  }

  return {
    practice,
    begin: (facts: readonly Sum[]) => keep({ id: newId(), purpose, ...startPractice(facts) }),
    advance: (progress: Practice) => keep(practice && { ...practice, ...progress }),
    stop: () => keep(undefined),
  };
}

export function forgetPractices(player: string): void {
  const all = inHand.read();
  if (all) inHand.write(all.filter(({ purpose }) => !purpose.startsWith(`${player} `)));
}
