import { writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import type { Player } from '../../../table/players.ts';
import type { TurnStep } from '../../../table/step.ts';
import type { View } from '../../../table/view.ts';
import { nameOf } from '../../messages/common.ts';
import { Animal } from '../pieces/Animal.tsx';
import { t } from './words.ts';

/** The sums of a turn so far, with a question mark for the one being worked out. */
export function Working({ step }: { step: Exclude<TurnStep, { type: 'choose' }> }) {
  const { reading, before } = step;
  const lines = step.type === 'answer' && step.part === 'pair' ? [] : [writeEquation(reading)];
  if (step.type === 'answer') lines.push(`${writeSum(step.sum)} = ?`);
  else if (before > 0) lines.push(writeEquation({ left: before, op: 'add', right: reading.value }));
  return (
    <div class="working">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export function Bubble({ speaker, children }: { speaker: Player; children: string }) {
  return (
    <div class="speech">
      <Animal animal={speaker.animal} />
      <p class="bubble" tabIndex={-1} data-focus data-say>
        {children}
      </p>
    </div>
  );
}

export function DealerAsks({ view, step }: { view: View; step: Extract<TurnStep, { type: 'decide' }> }) {
  const dealer = view.hands[2]?.player;
  if (!dealer) return null;
  const name = nameOf(view.state.players[step.chair]);
  const toSelf = step.mayStay ? t('ask.dealer') : t('mustHit');
  return <Bubble speaker={dealer}>{step.seat === 'dealer' ? toSelf : t('ask', { name })}</Bubble>;
}
