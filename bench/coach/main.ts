// The coach's speed. With --accuracy, --levels, --matches N or --truth N, those slower measurements instead.
import { parseArgs } from 'node:util';
import { measureAccuracy, measureTruth } from './accuracy.ts';
import { measureDecisions } from './decisions.ts';
import { measureFrames } from './frames.ts';
import { measureLevels } from './levels.ts';
import { measureMatches } from './matches.ts';

const { values } = parseArgs({
  options: {
    accuracy: { type: 'boolean' },
    levels: { type: 'boolean' },
    matches: { type: 'string' },
    truth: { type: 'string' },
  },
  strict: false,
});

if (values.accuracy) measureAccuracy();
else if (values.levels) measureLevels();
else if (values.matches) measureMatches(Number(values.matches));
else if (values.truth) measureTruth(Number(values.truth));
else {
  measureDecisions();
  await measureFrames();
}
