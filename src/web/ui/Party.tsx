import { lazy } from './lazy.tsx';

/** Confetti, once. Give it a new `key` to throw more. */
export const Party = lazy(() => import('./Confetti.tsx'), { optional: true });
