import '../../platform/polyfills.ts';
import type { Round } from '../../../rules/round.ts';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Round[]>) =>
  reply?.postMessage(data.map((round) => weighWithRanges(round))),
);
postMessage('ready');
