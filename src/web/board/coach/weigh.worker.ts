import { weigh } from '../../../coach/odds.ts';
import type { Position } from '../../../coach/position.ts';
import '../../platform/polyfills.ts';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Position[]>) =>
  reply?.postMessage(data.map(weigh)),
);
postMessage('ready');
