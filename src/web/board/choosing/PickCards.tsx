import { useState } from 'preact/hooks';
import type { Card } from '../../../rules/cards.ts';
import type { Reading } from '../../../rules/readings.ts';
import { distinct } from '../../../rules/readings.ts';
import { listOf } from '../../messages/catalogue.ts';
import { showSum } from '../../messages/numbers.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import css from './choosing.module.css';
import type { ChoosingProps } from './choosing.ts';
import { aimFor } from './choosing.ts';
import GapHint from './GapHint.tsx';
import { TapCards } from './TapCards.tsx';
import { t } from './words.ts';

/** A child taps the cards to keep, and sees what they would have to work out, but never its value. */
export default function PickCards({ game, cards: { cards }, total, suitless, send }: ChoosingProps) {
  const [picked, setPicked] = useState<readonly Card[]>([]);
  const [way, setWay] = useState<Reading>();
  const kept = game.deal - 1;

  const waysOf = (these: readonly Card[]) =>
    these.length < kept ? [] : distinct(game.readings(cards).filter(({ spare }) => spare && !these.includes(spare)));
  const ways = waysOf(picked);
  const chosen = ways.length === 1 ? ways[0] : way;

  function tap(card: Card) {
    // One card too many puts back the one that was picked first.
    const next = picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card].slice(-kept);
    setPicked(next);
    setWay(undefined);
    const made = waysOf(next);
    if (made.length > 0) announce(listOf(made.map(showSum)));
  }

  const prompt = chosen
    ? t('change')
    : ways.length > 0
      ? t('whichWay')
      : picked.length > 0
        ? t('oneMore')
        : aimFor(game, total);

  return (
    <div class={css.choosing}>
      <TapCards cards={cards} picked={picked} suitless={suitless} onTap={tap} />
      {ways.length > 1 ? (
        <fieldset class={css.ways} aria-label={t('whichWay')} translate={false}>
          {ways.map((each) => (
            <Button key={each.value} atOnce aria-pressed={each.value === way?.value} onClick={() => setWay(each)}>
              {showSum(each)}
            </Button>
          ))}
        </fieldset>
      ) : (
        <p class={css.expression} data-expression translate={false}>
          {chosen ? showSum(chosen) : game.table && `${game.table} × ?`}
        </p>
      )}
      <p data-say>{prompt}</p>
      <Row gap={2} class={css.buttons}>
        {total > 0 && <GapHint game={game} total={total} />}
        <Button
          look="primary"
          big
          disabled={!chosen}
          onClick={() => chosen && send({ type: 'choose', reading: chosen })}
        >
          {t('use')}
        </Button>
      </Row>
    </div>
  );
}
