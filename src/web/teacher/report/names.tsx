import type { ChildReport } from '../../../learning/report.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { Verbatim } from '../../ui/Text.tsx';
import css from './report.module.css';
import { t } from './words.ts';

const NAMES_LISTED = 6;

/** A few children are a group to sit with. More than that is a lesson for everyone, and their number is enough. */
export function namesOf(children: readonly ChildReport[], most = NAMES_LISTED): string {
  if (children.length > most) return t('manyChildren', { count: children.length });
  return listOf(byName(children).map(({ player }) => nameOf(player)));
}

/** A child's name, which opens their page. */
export function ChildButton({ child: { player }, of }: { child: ChildReport; of: ClassEntry }) {
  return (
    <button
      type="button"
      class={css.name}
      data-child={player.id}
      onClick={() => go(addressOf(of, `child/${player.id}`))}
    >
      <Animal animal={player.animal} />
      <Verbatim>{nameOf(player)}</Verbatim>
    </button>
  );
}
