import { useState } from 'preact/hooks';
import type { Sum } from '../../../arithmetic/sum.ts';
import type { Card } from '../../../rules/cards.ts';
import { isCard } from '../../../rules/cards.ts';
import type { Operation } from '../../../rules/operations.ts';
import { OPERATION } from '../../../rules/operations.ts';
import type { Bracket } from '../../../rules/readings.ts';
import { BRACKET_OPERATIONS, bracketed, faultIn, numberOn } from '../../../rules/readings.ts';
import { showSum } from '../../messages/numbers.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { EraseSign } from '../pieces/EraseSign.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { t as sums } from '../sums/words.ts';
import css from './choosing.module.css';
import type { ChoosingProps } from './choosing.ts';
import { aimFor } from './choosing.ts';
import GapHint from './GapHint.tsx';
import { TapCards } from './TapCards.tsx';
import { t } from './words.ts';

/**
 * A child lays three cards out in an order of their own: as digits in One Thousand, or between two signs in Brackets.
 * They see the expression, and never its value.
 */
export default function PlaceCards({ game, cards: { cards }, total, suitless, send }: ChoosingProps) {
  const [taps, setTaps] = useState<readonly (Card | Operation)[]>([]);
  const [side, setSide] = useState<Bracket['side']>('left');
  const hasBrackets = game.kind === 'brackets';
  const { placed, signs, chosen, fault, written } = layOut(hasBrackets, taps, side);

  function change(next: typeof taps, nextSide = side) {
    setTaps(next);
    setSide(nextSide);
    const after = layOut(hasBrackets, next, nextSide);
    announce(after.fault ?? after.written);
  }

  const tapCard = (card: Card) => change(placed.includes(card) ? taps.filter((tap) => tap !== card) : [...taps, card]);
  // A third sign takes the place of the second.
  const tapSign = (sign: Operation) =>
    change([...taps.filter((_, place) => signs.length < 2 || place !== taps.lastIndexOf(signs[1] as Operation)), sign]);

  const slot = (place: number) => {
    const card = placed[place];
    return card ? <PlayingCard key={card} card={card} small suitless={suitless} /> : <span class={css.slot} />;
  };
  const sign = (place: number) => <b class={css.sign}>{signs[place] ? OPERATION[signs[place]].sign : ''}</b>;
  const bracket = (mark: string, at: Bracket['side']) => side === at && <i class={css.bracket}>{mark}</i>;

  const needs = placed.length < 3 ? 'card' : 'sign';
  const prompt = chosen ? t('change') : taps.length === 0 ? aimFor(game, total) : t(`next.${needs}`);

  return (
    <div class={css.choosing}>
      <p class={css.laidOut} role="img" aria-label={written} data-expression={written} translate={false}>
        {hasBrackets ? (
          <>
            {bracket('(', 'left')}
            {slot(0)}
            {sign(0)}
            {bracket('(', 'right')}
            {slot(1)}
            {bracket(')', 'left')}
            {sign(1)}
            {slot(2)}
            {bracket(')', 'right')}
          </>
        ) : (
          <>
            {slot(0)}
            {slot(1)}
            <b class={css.sign}>×</b>
            {slot(2)}
          </>
        )}
      </p>
      <TapCards cards={cards} picked={placed} suitless={suitless} small onTap={tapCard} />
      <p class={css.prompt} data-say>
        {fault ? <strong>{fault}</strong> : prompt}
      </p>
      {hasBrackets && (
        <div class={css.signs} translate={false}>
          {BRACKET_OPERATIONS.map((op) => (
            <Button key={op} atOnce onClick={() => tapSign(op)}>
              {OPERATION[op].sign}
            </Button>
          ))}
          <Button
            atOnce
            aria-label={t('moveBrackets')}
            onClick={() => change(taps, side === 'left' ? 'right' : 'left')}
          >
            {side === 'left' ? '( ) →' : '← ( )'}
          </Button>
        </div>
      )}
      <Row gap={2} class={css.buttons}>
        <Button atOnce aria-label={sums('erase')} onClick={() => change(taps.slice(0, -1))}>
          <EraseSign />
        </Button>
        {(total > 0 || !hasBrackets) && (
          <GapHint game={game} total={total} tip={hasBrackets ? undefined : estimateOf(chosen)} />
        )}
        <Button look="primary" disabled={!chosen} onClick={() => chosen && send({ type: 'choose', reading: chosen })}>
          {t('use')}
        </Button>
      </Row>
    </div>
  );
}

/** What the taps so far make. It is `chosen` once it is whole and allowed. */
function layOut(hasBrackets: boolean, taps: readonly (Card | Operation)[], side: Bracket['side']) {
  const placed = taps.filter(isCard);
  const signs = taps.filter((tap): tap is Operation => !isCard(tap));
  const [a, b, c] = placed.map(numberOn);
  const [x = '?', y = '?', z = '?'] = [a, b, c];

  if (!hasBrackets) {
    const chosen: Sum | undefined = a && b && c ? { left: 10 * a + b, op: 'multiply', right: c } : undefined;
    return { placed, signs, chosen, fault: undefined, written: `${x}${y} × ${z}` };
  }

  const [p = '?', q = '?'] = signs.map((op) => OPERATION[op].sign);
  const written = side === 'left' ? `(${x} ${p} ${y}) ${q} ${z}` : `${x} ${p} (${y} ${q} ${z})`;
  // What is still missing is stood in for, so that a bracket which is not allowed says so as soon as it is closed.
  const reading = bracketed([a ?? 1, b ?? 1, c ?? 1], [signs[0] ?? 'add', signs[1] ?? 'add'], side);
  const isWhole = placed.length === 3 && signs.length === 2;
  const isClosed = isWhole || (side === 'left' && placed.length > 1 && signs.length > 0);
  const wrong = [isClosed && reading.bracket, isWhole && reading].find((step) => step && faultIn(step));
  const fault = wrong ? t(`fault.${faultIn(wrong) ?? 'not-even'}`, { sum: showSum(wrong) }) : undefined;
  return { placed, signs, chosen: isWhole && !fault ? reading : undefined, fault, written };
}

function estimateOf(sum: Sum | undefined): string {
  if (!sum) return t('estimate.how');
  return t('estimate', { sum: showSum(sum), rounded: showSum({ ...sum, left: 10 * Math.round(sum.left / 10) }) });
}
