import { useLayoutEffect } from 'preact/hooks';
import { noteActivity, sittingIn } from '../../client/tickets.ts';

/** Longer than a break, and about as long as it takes a trolley of tablets to reach the next class. */
const UNATTENDED_MS = 60 * 60_000;
const LOOK_MS = 20_000;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'input', 'click'];

/**
 * Says when a pupil's tab has been left for an hour, asleep or not. Whoever picks it up then may be someone else,
 * and a tab that is left open at home must not be given a seat in tomorrow's lesson.
 */
export function useLeftUnattended(code: string | undefined, onLeft: () => void): void {
  useLayoutEffect(() => {
    if (!code) return undefined;
    const look = (event?: Event) => {
      const sitting = sittingIn(code);
      if (!sitting?.pupil) return;
      const idle = Date.now() - (sitting.activeAt ?? 0);
      if (idle > UNATTENDED_MS) onLeft();
      else if (event && Math.abs(idle) > LOOK_MS) noteActivity(code);
    };
    look();
    const looking = setInterval(look, LOOK_MS);
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, look, true);
    return () => {
      clearInterval(looking);
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, look, true);
    };
  }, [code]);
}
