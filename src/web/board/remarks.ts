import { isDoubles } from '../../rules/dice.ts';
import { isOver } from '../../rules/games.ts';
import { mayStay } from '../../rules/round.ts';
import type { HandView, View } from '../../table/view.ts';
import { catalogue } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import english from '../messages/en/remarks.json';
import { asRead, inGame, pierWords, showTotal } from '../messages/numbers.ts';

const t = catalogue('remarks', english);

/** What a seat's animal is saying. It stays up during the next question, so nobody has to wait while it is read. */
export function remarkOf({ game, hands, state, step, outcome }: View, hand: HandView): string | undefined {
  const { seat, status, pairs, chair } = hand;
  const total = hand.total ?? 0;
  const next = hands[hands.indexOf(hand) + 1];
  if (status !== 'playing' && next?.total) return undefined;
  if (isOver(game, total)) return t('says.over', { which: total % 3 });
  if (outcome) return undefined;
  if (total === game.pier.end) return t('says.exactly', { total: asRead(game, total) });
  if (status === 'stayed') return t(pairs.length > game.hits ? 'says.noHits' : 'says.stay', inGame(game, { total }));

  if (seat === 'dealer' && state.round && state.earlier.length === 0 && !hands[0]?.total) {
    const roll = state.rolls[chair];
    return t(roll && isDoubles(roll) ? 'says.doubles' : 'says.lowest');
  }
  const justHit = step.type === 'draw' || (pairs.length > 1 && !pairs.at(-1)?.solved);
  // A long hand's cards leave no room to talk.
  if (status !== 'playing' || !seat || !justHit || pairs.length > 3) return undefined;
  if (!mayStay(game, seat, total)) return t('says.must', { least: pierWords(game).line });
  const [rival] = hands
    .filter((other) => other.status === 'stayed' && (other.total ?? 0) > total)
    .sort((a, b) => (b.total ?? 0) - (a.total ?? 0));
  return rival
    ? t('says.chase', { name: nameOf(rival.player), total: showTotal(game, rival.total ?? 0) })
    : t('hitPlease');
}
