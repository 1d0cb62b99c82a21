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
import css from '../RealChance.module.css';
import { keepEntry } from './entry.ts';
import { RankKeys, rankName } from './RankKeys.tsx';
import { t } from './words.ts';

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
  const [picked, pick] = useState<CardPlace & { rank: Rank }>();
  const [fifth, setFifth] = useState<Rank>();

  async function change(rank: Rank) {
    if (!picked) return;
    if (rank !== picked.rank && !(await connection.correctCard?.(picked, rank))) return setFifth(rank);
    announce(t('fixed'));
    onFixed();
  }

  return (
    <>
      {view.hands.map(({ chair, seat, player, pairs }) => (
        <fieldset key={chair} class={css.held}>
          <legend translate={false}>{nameOf(player)}</legend>
          {pairs.map(({ cards }, deal) => (
            <div key={deal}>
              {cards.map(rankOf).map((rank, card) => (
                <Button
                  key={card}
                  translate={false}
                  aria-label={t('slot', {
                    name: nameOf(player),
                    number: deal * cards.length + card + 1,
                    rank: rankName(rank),
                  })}
                  aria-pressed={picked?.seat === seat && picked.deal === deal && picked.card === card}
                  onClick={() => seat && pick({ seat, deal, card, rank })}
                >
                  {rank}
                </Button>
              ))}
            </div>
          ))}
        </fieldset>
      ))}
      <p role="status">
        {fifth ? <strong>{t('fifth', { rank: rankName(fifth) })}</strong> : t(picked ? 'fix.to' : 'fix.which')}
      </p>
      {picked && <RankKeys game={view.game} onPick={change} />}
    </>
  );
}
