import type { ChildReport } from '../../../learning/report.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { listOf } from '../../messages/catalogue.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { Verbatim } from '../../ui/Text.tsx';
import css from './report.module.css';
import { t } from './words.ts';

const NAMES_LISTED = 6;

/** A few children are a group to sit with. More than that is a lesson for everyone, and their number is enough. */
export function namesOf(children: readonly ChildReport[]): string {
  if (children.length > NAMES_LISTED) return t('manyChildren', { count: children.length });
  return listOf(byName(children).map(({ player }) => nameOf(player)));
}

/** A child's name, which opens their page. */
export function ChildButton({ child, onOpen }: { child: ChildReport; onOpen(child: ChildReport): void }) {
  return (
    <button type="button" class={css.name} data-child={child.player.id} onClick={() => onOpen(child)}>
      <Animal animal={child.player.animal} />
      <Verbatim>{nameOf(child.player)}</Verbatim>
    </button>
  );
}
