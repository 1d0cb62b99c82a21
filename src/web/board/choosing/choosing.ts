import type { Game } from '../../../rules/games.ts';
import type { HeldPair } from '../../../rules/round.ts';
import type { Command } from '../../../table/commands.ts';
import { common } from '../../messages/common.ts';
import { inGame } from '../../messages/numbers.ts';
import { t } from './words.ts';

/** What each way of choosing is given. */
export interface ChoosingProps {
  game: Game;
  cards: HeldPair;
  /** Before these cards. */
  total: number;
  suitless?: boolean | undefined;
  send(command: Extract<Command, { type: 'choose' }>): unknown;
}

export function aimFor(game: Game, total: number): string {
  const words = inGame(game, { total });
  return total > 0 ? t('aim.more', words) : common('aim', words);
}
