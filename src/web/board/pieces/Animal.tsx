import tiger from '@twemoji/svg/1f42f.svg';
import panda from '@twemoji/svg/1f43c.svg';
import fox from '@twemoji/svg/1f98a.svg';
import octopus from '@twemoji/svg/1f419.svg';
import turtle from '@twemoji/svg/1f422.svg';
import penguin from '@twemoji/svg/1f427.svg';
import koala from '@twemoji/svg/1f428.svg';
import rabbit from '@twemoji/svg/1f430.svg';
import cat from '@twemoji/svg/1f431.svg';
import frog from '@twemoji/svg/1f438.svg';
import lion from '@twemoji/svg/1f981.svg';
import owl from '@twemoji/svg/1f989.svg';
import { clsx } from 'clsx/lite';
import type { Animal as Kind } from '../../../table/players.ts';
import css from './pieces.module.css';

const PICTURES: Record<Kind, string> = {
  fox,
  frog,
  owl,
  panda,
  tiger,
  rabbit,
  koala,
  penguin,
  turtle,
  octopus,
  lion,
  cat,
};

/** Decoration: a name always stands beside it. Its size is `--animal`. */
export function Animal({ animal, class: own }: { animal: Kind; class?: string }) {
  return <img class={clsx(css.animal, own)} src={PICTURES[animal]} alt="" draggable={false} />;
}
