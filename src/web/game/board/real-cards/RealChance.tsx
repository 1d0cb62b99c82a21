import './real-cards.css';
import { useState } from 'preact/hooks';
import { DECK, RANKS, type Rank } from '../../../../rules/cards.ts';
import { DIE_FACES } from '../../../../rules/dice.ts';
import { unseenCards } from '../../../../rules/round.ts';
import { cardsOfRanks } from '../../../../table/chance.ts';
import type { Chair } from '../../../../table/players.ts';
import { awaitedChairs } from '../../../../table/step.ts';
import { common, nameOf } from '../../../messages/common.ts';
import { announce } from '../../../ui/announce.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choices } from '../../../ui/Choices.tsx';
import { Die } from '../../pieces/Die.tsx';
import { explainSeats } from '../narration.ts';
import type { QuestionProps } from '../question.ts';
import { t as board } from '../words.ts';
import { t } from './words.ts';

/** Asks what came up on real dice or real cards. Nothing counts until it is confirmed. */
export default function RealChance(asking: QuestionProps) {
  const { step } = asking.view;
  const [chair = 0] = awaitedChairs(step);
  return step.type === 'roll' ? <RealDice {...asking} chair={chair} /> : <RealCards {...asking} chair={chair} />;
}

function RealDice({ view: { state }, chair, send }: QuestionProps & { chair: Chair }) {
  const [dice, setDice] = useState<[number, number]>([0, 0]);
  const player = state.players[chair];
  return (
    <>
      <h2 tabIndex={-1} data-focus>
        {t(player.computer ? 'dice.computer' : 'dice', { name: nameOf(player) })}
      </h2>
      <div class="real-dice">
        {state.tiedRolls && !state.rolls.some(Boolean) && <strong>{board('roll.tie')}</strong>}
        {([0, 1] as const).map((number) => (
          <Choices<number>
            key={number}
            legend={t('die', { number })}
            options={DIE_FACES}
            value={dice[number]}
            onChange={(face) => setDice(number === 0 ? [face, dice[1]] : [dice[0], face])}
            label={(face) => (
              <>
                <Die face={face} />
                <span class="unseen">{face}</span>
              </>
            )}
          />
        ))}
      </div>
      <Button
        class="primary big"
        disabled={dice.includes(0)}
        onClick={() => send({ type: 'supply-dice', chair, dice })}
      >
        {t('confirm')}
      </Button>
    </>
  );
}

function RealCards({ view: { state, hands }, chair, send }: QuestionProps & { chair: Chair }) {
  const owners = state.round ? [state.players[chair]] : hands.map(({ player }) => player);
  const [ranks, setRanks] = useState<(Rank | undefined)[]>(() => Array(owners.length * 2).fill(undefined));
  const [slot, setSlot] = useState<number | undefined>(0);
  const [fifth, setFifth] = useState<Rank>();
  const entered = ranks.filter((rank) => rank !== undefined);

  const rankName = (rank?: Rank) => (rank ? common('rank', { rank }) : t('empty'));
  const slotName = (index: number, rank?: Rank) => {
    const owner = owners[Math.floor(index / 2)];
    return t('slot', { name: owner ? nameOf(owner) : '', number: (index % 2) + 1, rank: rankName(rank) });
  };

  function enter(rank: Rank) {
    if (slot === undefined) return;
    const changed = ranks.map((kept, index) => (index === slot ? rank : kept));
    const possible = cardsOfRanks(
      changed.filter((kept) => kept !== undefined),
      state.round ? unseenCards(state.round) : DECK,
    );
    setFifth(possible ? undefined : rank);
    announce(possible ? slotName(slot, rank) : t('fifth', { rank: rankName(rank) }));
    if (!possible) return;
    setRanks(changed);
    setSlot(changed.includes(undefined) ? changed.indexOf(undefined) : undefined);
  }

  const opening = state.round || entered.length > 0 ? t('correct') : explainSeats(state).join(' ');
  return (
    <>
      <h2 tabIndex={-1} data-focus>
        {state.round ? t('draw', { name: nameOf(state.players[chair]) }) : t('deal')}
      </h2>
      <p class="real-note">{fifth ? <strong>{t('fifth', { rank: rankName(fifth) })}</strong> : opening}</p>
      <div class="real-slots">
        {owners.map((owner, place) => (
          <div key={owner.id}>
            {[place * 2, place * 2 + 1].map((index) => (
              <Button
                key={index}
                aria-label={slotName(index, ranks[index])}
                aria-pressed={index === slot}
                onClick={() => setSlot(index)}
              >
                {ranks[index]}
              </Button>
            ))}
            <span>{nameOf(owner)}</span>
          </div>
        ))}
      </div>
      <fieldset class="real-ranks" aria-label={t('ranks')}>
        {RANKS.map((rank) => (
          <Button key={rank} class="key" onClick={() => enter(rank)}>
            {rank}
          </Button>
        ))}
        <Button
          class="primary"
          disabled={entered.length < ranks.length}
          onClick={() => send({ type: 'supply-cards', ranks: entered })}
        >
          {t('confirm')}
        </Button>
      </fieldset>
    </>
  );
}
