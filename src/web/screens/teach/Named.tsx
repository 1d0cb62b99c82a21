import type { Player } from '../../../table/players.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { common, nameOf } from '../../messages/common.ts';

/** Among a whole class, a computer's animal name could be taken for a child's. */
export function Named({ player }: { player: Player }) {
  return (
    <span class={player.computer ? 'teach-named soft' : 'teach-named'}>
      <Animal animal={player.animal} />
      <span>{player.computer ? common('computer') : nameOf(player)}</span>
    </span>
  );
}
