import { useEffect, useState } from 'preact/hooks';
import type { HelpLevel } from '../../../arithmetic/attempt.ts';
import { type Sum, writeEquation, writeSum } from '../../../arithmetic/sum.ts';
import { rankOf } from '../../../rules/cards.ts';
import { TARGET } from '../../../rules/round.ts';
import { scored } from '../../../table/apply.ts';
import type { TurnStep } from '../../../table/step.ts';
import { common } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { CoachButton } from '../coach/CoachButton.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { SumPad } from '../sums/SumPad.tsx';
import type { QuestionProps } from './question.ts';
import { DealerAsks, Working } from './Working.tsx';
import { t } from './words.ts';

type Props<Type extends TurnStep['type']> = QuestionProps & { name: string; step: Extract<TurnStep, { type: Type }> };

/** The question put to the child whose turn it is. */
export function Turn({ step, help, ...asking }: Props<TurnStep['type']> & { help: HelpLevel }) {
  switch (step.type) {
    case 'choose':
      return <Choose {...asking} step={step} />;
    case 'answer':
      return help === 'game' ? (
        <WorkOut {...asking} step={step} />
      ) : (
        <Answer {...asking} step={step} withPicture={help === 'picture'} />
      );
    case 'over':
      return <Over {...asking} step={step} />;
    case 'decide':
      return <Decide {...asking} step={step} />;
  }
}

function Choose({ name, view, step: { pair, choices, before }, send, aside }: Props<'choose'>) {
  const choose = ({ left, op, right }: Sum) => send({ type: 'choose', reading: { left, op, right } });
  return (
    <>
      <h2 id="question">{t('choose', { name, a: rankOf(pair[0]), b: rankOf(pair[1]) })}</h2>
      {aside || <p class="soft">{before > 0 ? t('choose.more', { total: before }) : t('choose.first')}</p>}
      <div class="in-hand" aria-hidden="true">
        {pair.map((card) => (
          <PlayingCard key={card} card={card} suitless={view.settings.realCards} />
        ))}
      </div>
      <fieldset class="readings" aria-labelledby="question">
        {choices.map((reading, index) => (
          <Button key={reading.value} data-focus={index === 0 || undefined} onClick={() => choose(reading)}>
            {writeSum(reading)}
          </Button>
        ))}
      </fieldset>
    </>
  );
}

function Answer({ name, step, send, aside, withPicture }: Props<'answer'> & { withPicture: boolean }) {
  const { part, before, reading, question, sum } = step;
  const pairNote = before > 0 ? t('answer.next', { total: before }) : '';
  return (
    <>
      <h2 id="question">{t(`answer.${part}`, { name })}</h2>
      {aside}
      <SumPad
        key={question}
        question={question}
        sum={sum}
        withPicture={withPicture}
        askedBy="question"
        note={part === 'total' ? t('answer.yes', { equation: writeEquation(reading) }) : pairNote}
        onTry={(made) => send({ type: 'answer', ...made })}
      >
        <Change step={step} send={send} />
      </SumPad>
    </>
  );
}

/** Long enough to see the sum before its answer. */
const WORK_OUT_MS = 900;
const RETRY_MS = 4000;

function WorkOut({ name, step, send, aside }: Props<'answer'>) {
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    const workOut = async () => (await send({ type: 'work-out' })) || setRefusals(refusals + 1);
    const timer = setTimeout(workOut, refusals > 0 ? RETRY_MS : WORK_OUT_MS);
    return () => clearTimeout(timer);
  }, [step.question, refusals]);

  return (
    <>
      <h2>{t('turnOf', { name })}</h2>
      {aside}
      <div class="stage">
        <Working step={step} />
      </div>
    </>
  );
}

function Over({ step, send, aside }: Props<'over'>) {
  return (
    <>
      <h2 id="how-far">{t('over', { total: step.total })}</h2>
      {aside}
      <div class="stage">
        <Working step={step} />
        <p id="question" data-say>
          {t('over.ask')}
        </p>
      </div>
      <Button
        class="primary big"
        data-focus
        aria-describedby="how-far question"
        onClick={() => send({ type: 'reconsider' })}
      >
        {t('over.retry')}
      </Button>
      <Button onClick={() => send({ type: 'keep' })}>{t('over.keep')}</Button>
    </>
  );
}

function Decide({ name, view, step, send, aside }: Props<'decide'>) {
  const { total, mayStay } = step;
  return (
    <>
      <h2>{t(total === TARGET ? 'hundred' : 'youHave', { name, total })}</h2>
      {aside}
      <div class="stage">
        <Working step={step} />
        {/* The focus rests on the question, not on an answer, so that a stray Enter decides nothing. */}
        <DealerAsks view={view} step={step} />
      </div>
      <div class="decision">
        <Button class="gold big" aria-describedby="hit-means" onClick={() => send({ type: 'hit' })}>
          {common('hit')}
          <small id="hit-means" aria-hidden="true">
            {t('hit.means')}
          </small>
        </Button>
        {mayStay && (
          <Button class="primary big" aria-describedby="stay-means" onClick={() => send({ type: 'stay' })}>
            {common('stay')}
            <small id="stay-means" aria-hidden="true">
              {t('stay.means', { total })}
            </small>
          </Button>
        )}
      </div>
      <div class="button-row">
        <Change step={step} send={send} />
        <CoachButton round={scored(step)} />
      </div>
    </>
  );
}

function Change({ step, send }: { step: TurnStep; send: QuestionProps['send'] }) {
  return step.choices.length > 1 ? <Button onClick={() => send({ type: 'reconsider' })}>{t('change')}</Button> : null;
}
