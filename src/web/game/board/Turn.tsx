import { useEffect, useState } from 'preact/hooks';
import { type HelpLevel, isRight, startsWithPicture } from '../../../arithmetic/attempt.ts';
import { type Sum, writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import { rankOf } from '../../../rules/cards.ts';
import { TARGET } from '../../../rules/round.ts';
import { scored } from '../../../table/apply.ts';
import type { Command } from '../../../table/commands.ts';
import type { Step, TurnStep } from '../../../table/step.ts';
import type { View } from '../../../table/view.ts';
import { common, nameOf } from '../../messages/common.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { CoachButton } from '../coach/CoachButton.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { SumPad } from '../sums/SumPad.tsx';
import { madeHundred } from './narration.ts';
import css from './Panel.module.css';
import type { Asking, Parts } from './question.ts';
import { Sentence } from './Sentence.tsx';
import { t } from './words.ts';

type At<Type extends TurnStep['type']> = Extract<TurnStep, { type: Type }>;

/** The question put to the child whose turn it is. */
export function ownTurn({ view, send, tablesFor }: Asking, step: TurnStep, help: HelpLevel): Parts {
  const player = view.state.players[step.chair];
  const name = nameOf(player);
  const { pair: cards, before } = step;
  const reconsider = () => send({ type: 'reconsider' });
  const change = step.choices.length > 1 && <Button onClick={reconsider}>{t('change')}</Button>;

  switch (step.type) {
    case 'choose':
      return {
        heading: t('choose', { name, a: rankOf(cards[0]), b: rankOf(cards[1]) }),
        cards,
        beside: <Soft>{before > 0 ? t('choose.more', { total: before }) : t('choose.first')}</Soft>,
        body: <Readings choices={step.choices} send={send} />,
      };
    case 'answer': {
      if (help === 'game') return { heading: t('turnOf', { name }), cards, body: <WorkOut step={step} send={send} /> };
      const pairNote = before > 0 ? t('answer.next', { total: before }) : '';
      return {
        heading: t(`answer.${step.part}`, { name }),
        cards,
        beside: change,
        body: (
          <SumPad
            key={step.question}
            {...padFor(step, help, tablesFor(player.id))}
            note={step.part === 'total' ? t('answer.yes', { equation: writeEquation(step.reading) }) : pairNote}
            onTry={(made) => send({ type: 'answer', ...made })}
          />
        ),
      };
    }
    case 'over':
      return {
        heading: t('over', { total: step.total }),
        cards,
        beside: <Working step={step} />,
        body: (
          <>
            <p id="another-way" data-say>
              {t('over.ask')}
            </p>
            <Button look="primary" big data-focus aria-describedby="question another-way" onClick={reconsider}>
              {t('over.retry')}
            </Button>
            <Button onClick={() => send({ type: 'keep' })}>{t('over.keep')}</Button>
          </>
        ),
      };
    case 'decide':
      return {
        heading: t(step.total === TARGET ? 'hundred' : 'youHave', { name, total: step.total }),
        cards,
        beside: <Working step={step} />,
        body: (
          <>
            <DealerAsks view={view} step={step} />
            <HitOrStay step={step} send={send} />
            <Row fill gap={2}>
              {change}
              <CoachButton round={scored(step)} />
            </Row>
          </>
        ),
      };
  }
}

/** Another seat's sum, put to a child who is waiting. */
export function workingAlong(
  { view, send, tablesFor }: Asking,
  step: At<'answer'>,
  bystander: string,
  help: HelpLevel,
): Parts {
  const player = view.state.players[step.chair];
  const name = nameOf(player);
  const { question, part, reading, sum } = step;
  const pairNote = player.computer ? t('along.moves', { name }) : t('along.too', { name });
  return {
    heading: t(`along.${part}`, { name }),
    about: player,
    cards: step.pair,
    body: (
      <SumPad
        key={question}
        {...padFor(step, help, tablesFor(bystander))}
        note={part === 'total' ? writeEquation(reading) : <Sentence view={view} text={pairNote} />}
        onTry={async (made, answer) => {
          const taken = await send({ type: 'work-along', question, ...made });
          if (taken && isRight({ sum, answer })) announce(t('along.right'));
          return taken;
        }}
      />
    ),
  };
}

/** Someone else's turn, with their working shown as they do it. */
export function watching(view: View, step: Extract<Step, { seat: unknown }>, gotIt: boolean): Parts {
  const player = view.state.players[step.chair];
  return {
    heading:
      step.type === 'over'
        ? t('over', { total: step.total })
        : t(madeHundred(view.state) ? 'hundred' : 'turnOf', { name: nameOf(player) }),
    about: player,
    cards: 'pair' in step ? step.pair : undefined,
    body: (
      <div class={css.watching}>
        {gotIt && <p class={css.gotIt}>{t('along.right')}</p>}
        {step.type === 'choose' && <p>{t('thinking', { a: rankOf(step.pair[0]), b: rankOf(step.pair[1]) })}</p>}
        {'reading' in step && <Working step={step} />}
        {step.type === 'decide' && <DealerAsks view={view} step={step} />}
      </div>
    ),
  };
}

function padFor({ question, sum }: At<'answer'>, help: HelpLevel, tables: readonly number[] | undefined) {
  return { question, sum, withPicture: startsWithPicture(sum, help, tables), askedBy: 'question' };
}

/** The whole-class game asks these two questions as well. */
type SendChoice = (command: Extract<Command, { type: 'choose' | 'hit' | 'stay' }>) => unknown;

export function Readings({ choices, send }: { choices: readonly Sum[]; send: SendChoice }) {
  return (
    <fieldset class={css.readings} aria-labelledby="question" translate={false}>
      {choices.map(({ left, op, right }, index) => (
        <Button
          key={index}
          data-say
          data-focus={index === 0 || undefined}
          onClick={() => send({ type: 'choose', reading: { left, op, right } })}
        >
          {writeSum({ left, op, right })}
        </Button>
      ))}
    </fieldset>
  );
}

/** Long enough to see the sum before its answer. */
const WORK_OUT_MS = 900;
const RETRY_MS = 4000;

function WorkOut({ step, send }: { step: At<'answer'>; send: Asking['send'] }) {
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    const workOut = async () => (await send({ type: 'work-out' })) || setRefusals(refusals + 1);
    const timer = setTimeout(workOut, refusals > 0 ? RETRY_MS : WORK_OUT_MS);
    return () => clearTimeout(timer);
  }, [step.question, refusals]);
  return (
    <div class={css.watching}>
      <Working step={step} />
    </div>
  );
}

export function HitOrStay({
  step: { total, mayStay },
  send,
}: {
  step: Pick<At<'decide'>, 'total' | 'mayStay'>;
  send: SendChoice;
}) {
  return (
    <div class={css.decision}>
      <Button look="gold" big aria-describedby="hit-means" onClick={() => send({ type: 'hit' })}>
        {common('hit')}
        <small id="hit-means" aria-hidden="true">
          {t('hit.means')}
        </small>
      </Button>
      {mayStay && (
        <Button look="primary" big aria-describedby="stay-means" onClick={() => send({ type: 'stay' })}>
          {common('stay')}
          <small id="stay-means" aria-hidden="true">
            {t('stay.means', { total })}
          </small>
        </Button>
      )}
    </div>
  );
}

/** The sums of a turn so far, with a question mark for the one being worked out. */
function Working({ step }: { step: Exclude<TurnStep, { type: 'choose' }> }) {
  const { reading, before } = step;
  const lines = step.type === 'answer' && step.part === 'pair' ? [] : [writeEquation(reading)];
  if (step.type === 'answer') lines.push(`${writeSum(step.sum)} = ?`);
  else if (before > 0) lines.push(writeEquation({ left: before, op: 'add', right: reading.value }));
  return (
    <div class={css.working} translate={false}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function DealerAsks({ view, step }: { view: View; step: At<'decide'> }) {
  const dealer = view.hands[2]?.player;
  if (!dealer) return null;
  const name = nameOf(view.state.players[step.chair]);
  const toSelf = step.mayStay ? t('ask.dealer') : t('mustHit');
  return (
    <div class={css.speech}>
      <Animal animal={dealer.animal} />
      {/* The focus rests on the question, not on an answer, so that a stray Enter decides nothing. */}
      <p tabIndex={-1} data-focus data-say>
        <Sentence view={view} text={step.seat === 'dealer' ? toSelf : t('ask', { name })} />
      </p>
    </div>
  );
}
