import type { TableEvent } from '../../table/events.ts';
import { preferences } from '../platform/preferences.ts';

/** Semitones above middle C. There is no sound for a slip. */
const TUNES: Partial<Record<TableEvent['type'] | 'party', number[]>> = {
  rolled: [-5, -1, -3],
  dealt: [0, 2, 4],
  drew: [2, 4],
  solved: [7, 12],
  stayed: [4, 7],
  'went-over': [2, -1],
  party: [0, 4, 7, 12, 7, 12, 16],
};

let audio: AudioContext | undefined;

export function chime(occasion: keyof typeof TUNES): void {
  if (!preferences().sound || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // A context made before the first tap starts out suspended.
  audio.resume();
  for (const [place, semitones] of (TUNES[occasion] ?? []).entries()) {
    const start = audio.currentTime + place * 0.1;
    const tone = new OscillatorNode(audio, { frequency: 523.25 * 2 ** (semitones / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setTargetAtTime(0.09, start, 0.005).setTargetAtTime(0, start + 0.04, 0.07);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
