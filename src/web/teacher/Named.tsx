import { clsx } from 'clsx/lite';
import type { Player } from '../../table/players.ts';
import { Animal } from '../board/pieces/Animal.tsx';
import { common, nameOf } from '../messages/common.ts';
import { Verbatim } from '../ui/Text.tsx';
import css from './Named.module.css';

/** Among a whole class, a computer's animal name could be taken for a child's. */
export function Named({ player }: { player: Player }) {
  return (
    <span class={clsx(css.named, player.computer && css.computer)}>
      <Animal animal={player.animal} />
      {player.computer ? common('computer') : <Verbatim>{nameOf(player)}</Verbatim>}
    </span>
  );
}

/** Words that must stay on one line, such as a sum or a code. */
export const onOneLine = (words: string): string => words.replaceAll(' ', '\u00a0');

/** For a run of names, where "Sam T" must not be parted at the end of a line. */
export const unbrokenName = (player: Player): string => onOneLine(nameOf(player));
