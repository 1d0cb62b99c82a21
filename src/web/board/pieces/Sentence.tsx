import type { View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { Verbatim } from '../../ui/Text.tsx';

/** Words about the players, in which a browser that translates the page leaves their names as they are. */
export function Sentence({ view, text }: { view: View; text: string }) {
  const names = view.state.players
    .map((player) => nameOf(player).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
    .sort((a, b) => b.length - a.length);
  // Whole words only, or a child called Y would be found in "Your". What stands before a name is captured with it.
  const parts = text.split(new RegExp(`(^|[\\s¡¿])(${names.join('|')})(?=$|[\\s,.:!?’])`));
  return <span>{parts.map((part, index) => (index % 3 === 2 ? <Verbatim key={index}>{part}</Verbatim> : part))}</span>;
}
