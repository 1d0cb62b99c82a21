import type { Game } from '../../../rules/games.ts';
import { t } from './words.ts';

/** One line on how a game's cards are read. */
export default function GameRule({
  kind,
  table = 0,
}: {
  kind: Exclude<Game['kind'], 'classic' | 'pick-two'>;
  table?: number;
}) {
  return <>{t(`rule.${kind}`, { table })}</>;
}
