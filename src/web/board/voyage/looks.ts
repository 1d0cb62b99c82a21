import lantern from '@twemoji/svg/1f3ee.svg';
import ice from '@twemoji/svg/1f9ca.svg';
import tree from '@twemoji/svg/1f333.svg';
import palm from '@twemoji/svg/1f334.svg';
import fish from '@twemoji/svg/1f420.svg';
import carrot from '@twemoji/svg/1f955.svg';
import coral from '@twemoji/svg/1fab8.svg';
import type { Island } from '../../../coach/voyage.ts';
import css from './looks.module.css';

const SIGHTS = { turtle: palm, rabbit: carrot, koala: tree, penguin: ice, cat: fish, octopus: coral, lion: lantern };

/** A picture of what is seen there, and the class that gives an island's colours to the sea, sand and ground. */
export function lookOf({ animal }: Island) {
  return { sight: SIGHTS[animal], colours: `${css.island} ${css[animal]}` };
}
