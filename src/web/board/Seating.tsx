import { awaitedChairs } from '../../table/step.ts';
import type { HandView } from '../../table/view.ts';
import { listOf } from '../messages/catalogue.ts';
import { nameOf } from '../messages/common.ts';
import { Button } from '../ui/Button.tsx';
import { Row } from '../ui/Layout.tsx';
import { explainSeats } from './narration.ts';
import { Animal } from './pieces/Animal.tsx';
import { Die } from './pieces/Die.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import type { Asking, Parts } from './Scene.tsx';
import { t } from './words.ts';

export function rolling({ view, asked, send }: Asking): Parts {
  const { state, step } = view;
  const people = awaitedChairs(step).flatMap((chair) => (state.players[chair].computer ? [] : state.players[chair]));
  const tied = state.tiedRolls && !state.rolls.some(Boolean);
  return {
    heading: asked ? t('roll.ask', { name: nameOf(asked) }) : t('roll.others'),
    beside: (
      <>
        <Row centred>
          <Die face={5} tumbling />
          <Die face={3} tumbling />
        </Row>
        <p>{tied ? <strong>{t('roll.tie')}</strong> : t('roll.why')}</p>
        {!asked && people.length > 0 && (
          <Sentence view={view} text={t('waitingFor', { names: listOf(people.map(nameOf)) })} />
        )}
      </>
    ),
    body: asked && <Onward type="roll" send={send} />,
  };
}

export function dealing({ view, asked, send }: Asking): Parts {
  const { player: dealer } = view.hands[2] as HandView;
  return {
    heading: t(asked ? 'deal.ask' : 'deal.others', { name: nameOf(dealer) }),
    beside: (
      <>
        <Animal animal={dealer.animal} />
        {explainSeats(view.state).map((line) => (
          <Sentence key={line} view={view} text={line} />
        ))}
      </>
    ),
    body: asked && <Onward type="deal" send={send} />,
  };
}

function Onward({ type, send }: { type: 'roll' | 'deal'; send: Asking['send'] }) {
  return (
    <Button look="primary" big data-focus aria-describedby="question" onClick={() => send({ type })}>
      {t(type)}
    </Button>
  );
}
