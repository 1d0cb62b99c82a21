import * as v from 'valibot';
import { stored } from '../device/storage.ts';

/** How much of its game this tab has shown, so that a reload in a computer's turn comes back to the same moment. */
export const bookmark = stored({
  name: 'playback',
  version: 1,
  schema: v.object({ game: v.string(), shown: v.number() }),
  lasts: 'tab',
});
