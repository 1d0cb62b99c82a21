import { useState } from 'preact/hooks';
import type { Rank } from '../../rules/cards.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { unseenCards } from '../../rules/round.ts';
import { cardsOfRanks } from '../../table/chance.ts';
import type { Chair } from '../../table/players.ts';
import { awaitedChairs } from '../../table/step.ts';
import { nameOf } from '../messages/common.ts';
import { announce } from '../ui/announce.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Verbatim, VisuallyHidden } from '../ui/Text.tsx';
import { explainSeats } from './narration.ts';
import { Die } from './pieces/Die.tsx';
import { RankKeys } from './pieces/RankKeys.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import css from './RealChance.module.css';
import { entryAt, keepEntry } from './real-cards/entry.ts';
import { rankName, t } from './real-cards/words.ts';
import type { Asking } from './Scene.tsx';
import { t as board } from './words.ts';

/** Asks what came up on real dice or real cards. Nothing counts until it is confirmed. */
export default function RealChance(asking: Asking) {
  const { step } = asking.view;
  const [chair = 0] = awaitedChairs(step);
  return step.type === 'roll' ? <RealDice {...asking} chair={chair} /> : <RealCards {...asking} chair={chair} />;
}

function RealDice({ view, chair, send }: Asking & { chair: Chair }) {
  const { state } = view;
  const { dice = [0, 0] } = entryAt(state);
  const player = state.players[chair];
  return (
    <>
      <h2 tabIndex={-1} data-focus>
        <Sentence view={view} text={t(player.computer ? 'dice.computer' : 'dice', { name: nameOf(player) })} />
      </h2>
      <div class={css.dice}>
        {state.tiedRolls && !state.rolls.some(Boolean) && <strong>{board('roll.tie')}</strong>}
        {([0, 1] as const).map((number) => (
          <Choices<number>
            key={number}
            legend={t('die', { number })}
            options={DIE_FACES}
            value={dice[number]}
            onChange={(face) => keepEntry(state, { dice: number === 0 ? [face, dice[1]] : [dice[0], face] })}
            label={(face) => (
              <>
                <Die face={face} />
                <VisuallyHidden>{face}</VisuallyHidden>
              </>
            )}
          />
        ))}
      </div>
      <Button look="primary" big disabled={dice.includes(0)} onClick={() => send({ type: 'supply-dice', chair, dice })}>
        {t('confirm')}
      </Button>
    </>
  );
}

/** More do not fit across a phone, so each seat's cards fold into one button until they are being tapped in. */
const SLOTS_ACROSS = 6;

function firstEmpty(ranks: readonly (Rank | null)[]): number | undefined {
  return ranks.includes(null) ? ranks.indexOf(null) : undefined;
}

function RealCards({ view, chair, send }: Asking & { chair: Chair }) {
  const { game, state, hands } = view;
  const owners = state.round ? [state.players[chair]] : hands.map(({ player }) => player);
  const { ranks = Array<Rank | null>(owners.length * game.deal).fill(null) } = entryAt(state);
  const [slot, setSlot] = useState(() => firstEmpty(ranks));
  const [fifth, setFifth] = useState<Rank>();
  const entered = ranks.filter((rank) => rank !== null);

  const slotName = (index: number, rank?: Rank | null) => {
    const owner = owners[Math.floor(index / game.deal)];
    return t('slot', { name: owner ? nameOf(owner) : '', number: (index % game.deal) + 1, rank: rankName(rank) });
  };

  function enter(rank: Rank) {
    if (slot === undefined) return;
    const changed = ranks.map((kept, index) => (index === slot ? rank : kept));
    const possible = cardsOfRanks(
      changed.filter((kept) => kept !== null),
      state.round ? unseenCards(state.round) : game.deck,
    );
    setFifth(possible ? undefined : rank);
    announce(possible ? slotName(slot, rank) : t('fifth', { rank: rankName(rank) }));
    if (!possible) return;
    keepEntry(state, { ranks: changed });
    setSlot(firstEmpty(changed));
  }

  function slotsOf(place: number, name: string) {
    const first = place * game.deal;
    const held = ranks.slice(first, first + game.deal);
    const isOpen = ranks.length <= SLOTS_ACROSS || Math.floor((slot ?? ranks.length - 1) / game.deal) === place;
    if (!isOpen) {
      // It has the first slot's key, so that the focus stays when it unfolds.
      return [
        <Button
          key={0}
          class={css.folded}
          translate={false}
          aria-label={t('slots', { name, ranks: held.map(rankName).join(', ') })}
          onClick={() => setSlot(first + (firstEmpty(held) ?? 0))}
        >
          {held.map((rank) => rank ?? '_').join(' ')}
        </Button>,
      ];
    }
    return held.map((rank, card) => (
      <Button
        key={card}
        aria-label={slotName(first + card, rank)}
        aria-pressed={first + card === slot}
        onClick={() => setSlot(first + card)}
      >
        {rank}
      </Button>
    ));
  }

  const opening = state.round || entered.length > 0 ? t('correct') : explainSeats(state).join(' ');
  return (
    <>
      <h2 tabIndex={-1} data-focus>
        <Sentence
          view={view}
          text={
            state.round
              ? t('draw', { name: nameOf(state.players[chair]), count: game.deal, kind: game.kind })
              : t('deal', { count: game.deal, kind: game.kind })
          }
        />
      </h2>
      <p class={css.note}>
        {fifth ? <strong>{t('fifth', { rank: rankName(fifth) })}</strong> : <Sentence view={view} text={opening} />}
      </p>
      <div class={css.slots}>
        {owners.map((owner, place) => (
          <div key={owner.id}>
            <div>{slotsOf(place, nameOf(owner))}</div>
            <Verbatim>{nameOf(owner)}</Verbatim>
          </div>
        ))}
      </div>
      <RankKeys
        label={t('ranks')}
        confirm={t('confirm')}
        game={game}
        onPick={enter}
        onConfirm={ranks.includes(null) ? undefined : () => send({ type: 'supply-cards', ranks: entered })}
      />
    </>
  );
}
