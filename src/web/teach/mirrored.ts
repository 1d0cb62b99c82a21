import * as v from 'valibot';
import { stored } from '../device/storage.ts';

/**
 * Whether the room can see this screen, as it can when a laptop is mirrored on the wall; `undefined` until the
 * teacher has said. It lasts through a reload, which would otherwise put mistakes on the wall.
 */
export const mirrored = stored({ name: 'mirrored', version: 1, schema: v.boolean(), lasts: 'tab' });
