import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { writeSum } from '../../../arithmetic/sum.ts';
import type { Pair } from '../../../rules/cards.ts';
import { CLASSIC, isOver } from '../../../rules/games.ts';
import { cardRule, type Reading } from '../../../rules/readings.ts';
import { chime } from '../../board/sounds.ts';
import { unbroken } from '../../board/sums/Maths.tsx';
import { cardName } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Notice } from '../../ui/Layout.tsx';
import { Party } from '../../ui/Party.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './puzzle.module.css';
import { t } from './words.ts';
import type { Progress, Slot, Task } from './working.ts';

export function pairNames([a, b]: Pair): { a: string; b: string } {
  return { a: cardName(a, true), b: cardName(b, true) };
}

export function headingOf({ task, total }: Progress): string {
  if (task.type === 'choose') return t('choose', pairNames(task.slot.cards));
  if (task.type !== 'missed') return t(task.type);
  return t(isOver(CLASSIC, total) ? 'over' : 'short', { total, gap: Math.abs(total - CLASSIC.pier.end) });
}

interface ChooseProps {
  task: Extract<Task, { type: 'choose' }>;
  onChoose(reading: Reading): void;
  onClue(): void;
}

export function Choose({ task: { slot, clue }, onChoose, onClue }: ChooseProps) {
  return (
    <>
      <div role="status">
        {clue ? (
          <Notice>
            {clue.named
              ? t('clue.reading', { sum: writeSum(clue.reading) })
              : t('clue.value', { value: clue.reading.value })}
          </Notice>
        ) : (
          <Soft>{t(cardRule(slot.cards) === 'ace' ? 'rule.ace' : 'rule.face')}</Soft>
        )}
      </div>
      <Grid column="max(7rem, 40%)" class={css.middle}>
        {slot.choices.map((reading, index) => (
          <Button
            key={reading.value}
            big
            translate={false}
            data-focus={index === 0 || undefined}
            onClick={() => onChoose(reading)}
          >
            {writeSum(reading)}
          </Button>
        ))}
      </Grid>
      <Button once aria-disabled={clue?.named || undefined} onClick={onClue}>
        {t(clue ? 'clue.more' : 'clue')}
      </Button>
    </>
  );
}

export function Missed({ slots, onChange, onClue }: { slots: Slot[]; onChange(pair: number): void; onClue(): void }) {
  const changeable = slots.filter(({ laid, choices }) => laid && choices.length > 1);
  return (
    <>
      <Grid column="9rem" class={css.middle}>
        {changeable.map(({ pair, cards }, index) => (
          <Button key={pair} look="gold" data-focus={index === 0 || undefined} onClick={() => onChange(pair)}>
            {t('change.pair', pairNames(cards))}
          </Button>
        ))}
      </Grid>
      <Button onClick={onClue}>{t('clue')}</Button>
    </>
  );
}

type Way = readonly { reading: Reading | undefined }[];

export function Made({ slots, others, children }: { slots: Way; others: Way[]; children: ComponentChildren }) {
  useEffect(() => chime('party'), []);
  const written = (way: Way) => `${unbroken(way.flatMap(({ reading }) => reading ?? []))} =\u00a0${CLASSIC.pier.end}`;
  return (
    <>
      <Party />
      <div class={css.middle}>
        <p class={css.equation} translate={false}>
          {written(slots)}
        </p>
        <h3>{t('others', { count: others.length })}</h3>
        {others.map(written).map((equation) => (
          <p key={equation} translate={false}>
            {equation}
          </p>
        ))}
      </div>
      {children}
    </>
  );
}
