import { useState } from 'preact/hooks';
import type { Rank } from '../../../rules/cards.ts';
import { rankOf } from '../../../rules/cards.ts';
import type { Connection } from '../../../table/connection.ts';
import type { CardPlace } from '../../../table/corrections.ts';
import type { Log } from '../../../table/events.ts';
import { lastRoll } from '../../../table/events.ts';
import type { View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { RankKeys } from '../pieces/RankKeys.tsx';
import css from '../RealChance.module.css';
import { keepEntry } from './entry.ts';
import { rankName, t } from './words.ts';

interface Props {
  view: View;
  log: Log;
  connection: Connection;
}

/** Takes back the last real dice, still filled in, or changes any one card of the round. */
export default function Corrections({ view, log, connection }: Props) {
  const [isOpen, setOpen] = useState(false);
  const rolledAt = lastRoll(log);

  function undoRoll(revision: number) {
    const event = log[revision];
    if (event?.type === 'rolled') keepEntry({ game: view.state.game, revision }, { dice: [...event.dice] });
    connection.undoRoll?.();
    announce(t('undone'));
  }

  if (rolledAt !== undefined) {
    return (
      <Button once onClick={() => undoRoll(rolledAt)}>
        {t('undo')}
      </Button>
    );
  }
  return (
    <>
      {view.state.round && <Button onClick={() => setOpen(true)}>{t('fix')}</Button>}
      {isOpen && (
        <Dialog title={t('fix')} onClose={() => setOpen(false)}>
          <FixCard view={view} connection={connection} onFixed={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function FixCard({ view, connection, onFixed }: Omit<Props, 'log'> & { onFixed(): void }) {
  const [picked, pick] = useState<CardPlace & { name: string; rank?: Rank }>();
  const [refused, setRefused] = useState<typeof picked>();

  async function confirm() {
    if (!picked?.rank) return;
    const { seat, deal, card, rank } = picked;
    const was = view.state.round?.hands[seat].pairs[deal]?.cards[card];
    const isSame = was && rankOf(was) === rank;
    if (!isSame && !(await connection.correctCard?.(picked, rank))) return setRefused(picked);
    if (!isSame) announce(t('fixed'));
    onFixed();
  }

  function status() {
    if (!picked) return t('fix.which');
    if (!picked.rank) return t('fix.to');
    if (refused === picked) return <strong>{t('fifth', { rank: rankName(picked.rank) })}</strong>;
    const hasPlayed = view.state.round?.hands[picked.seat].pairs[picked.deal]?.reading;
    return t(hasPlayed ? 'fix.again' : 'fix.stands', { name: picked.name });
  }

  return (
    <>
      <div class={css.held}>
        {view.hands.map(({ chair, seat, player, pairs }) => (
          <fieldset key={chair}>
            <legend translate={false}>{nameOf(player)}</legend>
            {pairs.map(({ cards }, deal) => (
              <div key={deal}>
                {cards.map((held, card) => {
                  const name = nameOf(player);
                  const isPicked = picked?.seat === seat && picked.deal === deal && picked.card === card;
                  const rank = (isPicked && picked.rank) || rankOf(held);
                  return (
                    <Button
                      key={card}
                      translate={false}
                      aria-label={t('slot', { name, number: deal * cards.length + card + 1, rank: rankName(rank) })}
                      aria-pressed={isPicked}
                      onClick={() => seat && !isPicked && pick({ seat, deal, card, name })}
                    >
                      {rank}
                    </Button>
                  );
                })}
              </div>
            ))}
          </fieldset>
        ))}
      </div>
      <p role="status" class={css.note}>
        {status()}
      </p>
      <RankKeys
        label={t('ranks')}
        confirm={t('confirm')}
        game={view.game}
        onPick={picked && ((rank) => pick({ ...picked, rank }))}
        onConfirm={picked?.rank && confirm}
      />
    </>
  );
}
