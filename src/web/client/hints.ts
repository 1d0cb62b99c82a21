import * as v from 'valibot';
import { LADDER } from '../../arithmetic/ladder.ts';
import { stored } from '../platform/storage.ts';
import { today } from './players.ts';

const HelpGivenSchema = v.object({
  question: v.string(),
  rung: v.picklist(LADDER),
  hints: v.number(),
  lastWrong: v.optional(v.number()),
  /** Everyone at a table is asked the same question. The first release did not say who was helped. */
  learner: v.optional(v.string()),
  /** The sum and the day, while no try has followed the help. */
  untried: v.optional(v.string()),
  solved: v.optional(v.boolean()),
});
type HelpGiven = v.InferOutput<typeof HelpGivenSchema>;

/** It outlasts the tab, since an answer that was read before the page closed has still been read. */
const helpGiven = stored('hints', {
  schema: v.array(HelpGivenSchema),
  fromTab: (inTab, onDevice = []) => [...onDevice, ...inTab],
});

/** A change of reading and back finds the same help open. */
const SOLVED_KEPT = 8;
/** A child leaves a question open only by walking away from it. */
const OPEN_KEPT = 1000;

/** The help that a child has had with a question, or else with the same sum today, if they left it without a try. */
export function helpWith(learner: string, question: string, sum: string) {
  const untried = `${sum} ${today()}`;
  const isThis = (kept: HelpGiven) => kept.question === question && (kept.learner ?? learner) === learner;
  const isLeft = (kept: HelpGiven) => kept.untried === untried && kept.learner === learner;
  const find = (all: HelpGiven[] = []) => all.find(isThis) ?? all.findLast(isLeft);
  const given: HelpGiven = find(helpGiven.current.value) ?? { question, rung: 'fresh', hints: 0 };

  function keep(next: HelpGiven): void {
    const all = [...(helpGiven.read() ?? []).filter((kept) => !isThis(kept) && !isLeft(kept)), next];
    const latest = (solved: boolean, count: number) => all.filter((kept) => !!kept.solved === solved).slice(-count);
    helpGiven.write([...latest(true, SOLVED_KEPT), ...latest(false, OPEN_KEPT)]);
  }

  return {
    given,
    /** With `lastWrong`, it follows a try. */
    give(rung: HelpGiven['rung'], hints: number, lastWrong?: number): void {
      const isTried = lastWrong !== undefined || (given.rung !== 'fresh' && !given.untried);
      keep({ learner, question, rung, hints, lastWrong, untried: isTried ? undefined : untried });
    },
    noteSolved(): void {
      if (given.rung !== 'fresh') keep({ ...given, question, untried: undefined, solved: true });
    },
  };
}

export function forgetHelp(learner: string): void {
  const all = helpGiven.read();
  if (all) helpGiven.write(all.filter((kept) => kept.learner !== learner));
}
