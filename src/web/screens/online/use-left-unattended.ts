import { useLayoutEffect } from 'preact/hooks';
import { noteActivity, signInTo, UNATTENDED_MS } from '../../client/tickets.ts';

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
      const signIn = signInTo(code);
      if (!signIn?.pupil) return;
      const idle = Date.now() - (signIn.activeAt ?? 0);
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
