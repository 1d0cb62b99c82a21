// The coach's speed. With --accuracy or --levels, those slower measurements instead.
import { parseArgs } from 'node:util';
import { measureAccuracy } from './accuracy.ts';
import { measureDecisions } from './decisions.ts';
import { measureFrames } from './frames.ts';
import { measureLevels } from './levels.ts';

const { values } = parseArgs({
  options: { accuracy: { type: 'boolean' }, levels: { type: 'boolean' } },
  strict: false,
});

if (values.accuracy) measureAccuracy();
else if (values.levels) measureLevels();
else {
  measureDecisions();
  await measureFrames();
}
