import { awaitedChairs } from '../../../table/step.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { Die } from '../pieces/Die.tsx';
import { explainSeats } from './narration.ts';
import type { QuestionProps } from './question.ts';
import { t } from './words.ts';

export function Rolling({ view: { state, step }, asked, send, aside }: QuestionProps) {
  const people = awaitedChairs(step).flatMap((chair) => (state.players[chair].computer ? [] : state.players[chair]));
  const tied = state.tiedRolls && !state.rolls.some(Boolean);
  return (
    <>
      <h2 id="question">{asked ? t('roll.ask', { name: nameOf(asked) }) : t('roll.others')}</h2>
      {aside}
      <div class="stage">
        <div class="stage-dice">
          <Die face={5} />
          <Die face={3} />
        </div>
        <p>{tied ? <strong>{t('roll.tie')}</strong> : t('roll.why')}</p>
        {!asked && people.length > 0 && <p>{t('waitingFor', { names: listOf(people.map(nameOf)) })}</p>}
      </div>
      {asked && (
        <Button class="primary big" data-focus aria-describedby="question" onClick={() => send({ type: 'roll' })}>
          {t('roll')}
        </Button>
      )}
    </>
  );
}

export function Dealing({ view, asked, send, aside }: QuestionProps) {
  const dealer = view.hands[2]?.player;
  if (!dealer) return null;
  return (
    <>
      <h2 id="question">{t(asked ? 'deal.ask' : 'deal.others', { name: nameOf(dealer) })}</h2>
      {aside}
      <div class="stage">
        <Animal animal={dealer.animal} />
        {explainSeats(view.state).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {asked && (
        <Button class="primary big" data-focus aria-describedby="question" onClick={() => send({ type: 'deal' })}>
          {t('deal')}
        </Button>
      )}
    </>
  );
}
