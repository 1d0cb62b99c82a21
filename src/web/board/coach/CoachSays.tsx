import bear from '@twemoji/svg/1f43b.svg';
import type { ComponentChildren } from 'preact';
import { Speech } from './Speech.tsx';

export function CoachSays({ children }: { children: ComponentChildren }) {
  return <Speech speaker={<img src={bear} alt="" />}>{children}</Speech>;
}
