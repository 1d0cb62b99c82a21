import { weigh } from '../../../coach/odds.ts';
import type { Round } from '../../../rules/round.ts';

addEventListener('message', ({ data }: MessageEvent<Round[]>) => postMessage(data.map(weigh)));
