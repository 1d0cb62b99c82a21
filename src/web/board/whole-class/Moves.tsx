import { useState } from 'preact/hooks';
import {
  type ClassHand,
  type Draw,
  deckFor,
  type HandMove,
  isDraw,
  movesIn,
  obviousMove,
} from '../../../classroom/whole-class/hand.ts';
import type { Rank } from '../../../rules/cards.ts';
import { gameOf } from '../../../rules/games.ts';
import { cardsOfRanks } from '../../../table/chance.ts';
import { common } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { EraseSign } from '../pieces/EraseSign.tsx';
import { HitOrStay } from '../pieces/HitOrStay.tsx';
import { CardBack, PlayingCard } from '../pieces/PlayingCard.tsx';
import { RankKeys } from '../pieces/RankKeys.tsx';
import css from './Stage.module.css';
import { wordMove } from './script.ts';
import { t } from './words.ts';

interface Props {
  hand: ClassHand;
  onMove(move: HandMove): void;
}

/** Three cards can have more readings than there is room for. */
const READINGS_OF_THREE = 3;

/** The teacher's buttons, on the projector or in their own view. Give it a key that changes with the hand. */
export function Moves({ hand, onMove }: Props) {
  const [open, setOpen] = useState(false);
  const game = gameOf(hand);
  const moves = movesIn(hand).filter(({ type }) => type !== 'all-over');
  const obvious = obviousMove(hand);
  const folded = game.deal > 2 && moves.length > READINGS_OF_THREE;

  function button(move: HandMove) {
    const label = wordMove(game, move);
    const first = label === wordMove(game, obvious);
    return (
      <Button
        key={label}
        look={first ? 'primary' : undefined}
        data-focus={first || undefined}
        onClick={() => onMove(move)}
      >
        {move.type === 'hit' || move.type === 'stay' ? <HitOrStay choice={move.type} /> : label}
      </Button>
    );
  }

  return (
    <>
      {folded && <Button onClick={() => setOpen(true)}>{t('dealer.other')}</Button>}
      {(folded ? [obvious] : moves).map(button)}
      {open && (
        <Dialog title={t('dealer.which')} wide onClose={() => setOpen(false)}>
          <Grid column="7em" class={css.readings}>
            {moves.map(button)}
          </Grid>
        </Dialog>
      )}
    </>
  );
}

/** A button that lets the teacher say what the next draw is, whenever one can be made. It takes a key, as `Moves` does. */
export function ChooseCards({ hand, onMove }: Props) {
  const [ranks, setRanks] = useState<readonly Rank[]>();
  const [gone, setGone] = useState<Rank>();
  const draw = movesIn(hand).find(isDraw);
  if (!draw) return null;
  const game = gameOf(hand);
  const holders = HOLDERS[draw.type];
  const cards = cardsOfRanks(ranks ?? [], deckFor(hand)) ?? [];

  function change(next: readonly Rank[] | undefined) {
    const isInDeck = cardsOfRanks(next ?? [], deckFor(hand));
    setGone(isInDeck ? undefined : next?.at(-1));
    if (isInDeck) setRanks(next);
  }

  return (
    <>
      <Button onClick={() => change([])}>{t('cards')}</Button>
      {ranks && (
        <Dialog title={t('cards')} onClose={() => change(undefined)}>
          <Row centred class={css.chosen}>
            {holders.map((holder, index) => (
              <Stack key={holder} gap={1}>
                {holder === 'class' ? t('ourCards') : common('seat.dealer')}
                <Row gap={1}>
                  {Array.from({ length: game.deal }, (_, place) => {
                    const card = cards[index * game.deal + place];
                    return card ? <PlayingCard key={card} card={card} suitless /> : <CardBack key={place} />;
                  })}
                </Row>
              </Stack>
            ))}
            <Button
              aria-label={t('cards.erase')}
              disabled={ranks.length === 0}
              onClick={() => change(ranks.slice(0, -1))}
            >
              <EraseSign />
            </Button>
          </Row>
          <div role="status">
            <Soft>{gone ? t('cards.gone', { rank: common('rank', { rank: gone }) }) : t('cards.rest')}</Soft>
          </div>
          <RankKeys
            game={game}
            label={t('cards')}
            confirm={t('cards.deal')}
            onPick={ranks.length < holders.length * game.deal ? (rank) => change([...ranks, rank]) : undefined}
            onConfirm={ranks.length > 0 ? () => onMove({ ...draw, ranks }) : undefined}
          />
        </Dialog>
      )}
    </>
  );
}

const HOLDERS: Record<Draw['type'], ('class' | 'dealer')[]> = {
  deal: ['class', 'dealer'],
  'next-pair': ['class'],
  hit: ['dealer'],
};
