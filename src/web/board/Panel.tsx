import { useEffect, useState } from 'preact/hooks';
import { isRight } from '../../arithmetic/attempt.ts';
import type { Command } from '../../table/commands.ts';
import type { Connection, Snapshot } from '../../table/connection.ts';
import { isComputerIn } from '../../table/state.ts';
import { awaitedChairs } from '../../table/step.ts';
import type { View } from '../../table/view.ts';
import { isMatchOver } from '../../table/view.ts';
import type { Learner } from '../client/learner.ts';
import { fileMissing } from '../platform/offline/missing-files.ts';
import { newId } from '../platform/random.ts';
import { hush, readAloud } from '../ui/announce.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Party } from '../ui/Party.tsx';
import { Question } from '../ui/Question.tsx';
import type { BoardProps } from './Board.tsx';
import css from './Panel.module.css';
import { preloadChoosing } from './pair-questions.tsx';
import { Animal } from './pieces/Animal.tsx';
import { Sentence } from './pieces/Sentence.tsx';
import { Splash } from './pier/Pier.tsx';
import { type Asking, type Parts, Scene } from './Scene.tsx';
import { dealing, rolling } from './Seating.tsx';
import { dealerAttends, ownTurn, watching, workingAlong } from './Turn.tsx';
import type { Playback } from './use-playback.ts';
import { t } from './words.ts';

const Result = lazy(() => import('./Result.tsx'));
const RealChance = lazy(() => import('./RealChance.tsx'));

interface Props extends BoardProps {
  snapshot: Snapshot;
  view: View;
  playback: Playback;
  learnerOf(player: string): Learner;
  onLookBack(): void;
}

/** The one question that the board is asking now. */
export function Panel(props: Props) {
  const { view, snapshot, playback, learnerOf } = props;
  const { step, state } = view;
  const { along, dealing: isDealing } = playback;
  const asked = playback.caughtUp ? whoIsAsked(view, snapshot.mine) : undefined;
  const [send, refusal] = useSender(props.connection, asked?.id ?? along?.player, state.revision);
  const asking: Asking = { view, asked, send };

  const passive = !asked && !along && !isDealing && !view.outcome;
  const name = passive
    ? 'watching'
    : `${state.askedAt} ${'waiting' in step ? asked && step.waiting[0] : ''} ${asked?.id}`;
  useReadAloud(name, !passive && !view.outcome);

  useEffect(() => preloadChoosing(view.game), [view.game]);
  useEffect(() => {
    if (state.round) for (const part of [Result, Party, Splash]) part.preload();
  }, [state.round === null]);

  function partsNow(): Parts | undefined {
    if (view.outcome) return undefined;
    if (asked && view.settings.realCards && !('pair' in step)) return undefined;
    if (!('seat' in step)) return step.type === 'roll' ? rolling(asking) : dealing(asking);
    if (along) return workingAlong(asking, along.step, learnerOf(along.player));
    if (isDealing && (step.type === 'decide' || step.type === 'draw'))
      return dealerAttends(view, step, playback.advance);
    if (playback.interrupted) return { heading: t('interrupted'), beside: <Animal animal={awaitedHere().animal} /> };
    if (asked && step.type !== 'draw') return ownTurn(asking, step, learnerOf(asked.id));
    const last = snapshot.attempts.at(-1);
    const gotIt =
      snapshot.mine.length === 1 && !snapshot.mine.includes(state.players[step.chair].id) && last && isRight(last);
    return watching(
      view,
      step,
      Boolean(gotIt) && last?.question === (step.type === 'answer' ? step : state.asked.at(-1))?.question,
    );
  }

  const awaitedHere = () => state.players.find(({ id }) => snapshot.mine.includes(id)) ?? state.players[0];
  const parts = partsNow();
  const nextRound = asked ? () => send({ type: 'next-round' }) : playback.caughtUp ? undefined : playback.advance;
  const aside = props.aside?.(view, playback.caughtUp);
  const skippable = playback.skippable && !view.outcome && !playback.interrupted;
  return (
    <Question
      name={name}
      class={css.question}
      passive={passive}
      data-match-over={isMatchOver(view) || undefined}
      data-question={passive ? 'watching' : along ? 'along' : isDealing ? 'dealer' : step.type}
    >
      {parts ? (
        <>
          <h2 id="question">
            {parts.about && <Animal animal={parts.about.animal} />}
            <Sentence view={view} text={parts.heading} />
          </h2>
          {aside}
          <Scene cards={parts.cards} suitless={view.settings.realCards}>
            {parts.beside}
            {skippable && <Button onClick={playback.skip}>{t('skip')}</Button>}
          </Scene>
          {parts.body}
        </>
      ) : view.outcome ? (
        <Result {...props} outcome={view.outcome} nextRound={nextRound}>
          {aside}
        </Result>
      ) : (
        <RealChance key={state.revision} {...asking} />
      )}
      {refusal && <Notice role="alert">{refusal}</Notice>}
    </Question>
  );
}

function whoIsAsked({ state, step, settings }: View, mine: readonly string[]) {
  // Anyone may go on to the next round, or tap in real dice and cards.
  const anyone = step.type === 'round-over' || (settings.realCards && !('pair' in step));
  const awaited = awaitedChairs(step).filter((chair) => !isComputerIn(state, chair));
  return (anyone ? state.players : awaited.map((chair) => state.players[chair])).find(({ id }) => mine.includes(id));
}

function useSender(connection: Connection, player: string | undefined, revision: number) {
  const [refusal, setRefusal] = useState<{ revision: number; message: string | undefined }>();

  async function send(command: Command): Promise<boolean> {
    if (!player) return false;
    if (command.type !== 'work-out') hush();
    setRefusal(undefined);
    const reply = await connection.send({ id: newId(), player, revision, command });
    if (!reply.ok && reply.reason === 'not-loaded') fileMissing.value = true;
    // A tap that came too late needs no words: the screen already shows what happened instead.
    if (!reply.ok && reply.reason !== 'out-of-date') setRefusal({ revision, message: reply.message });
    return reply.ok;
  }

  return [send, refusal?.revision === revision && (refusal.message ?? t('refused'))] as const;
}

/** A screen reader hears a question when the focus moves to it. Read-aloud has to be told. */
function useReadAloud(question: string, asking: boolean) {
  useEffect(() => {
    if (!asking) return;
    const parts = document.querySelectorAll('[data-question] :is(h2, [data-say])');
    // After the commentary, whose effect runs later because it belongs to a parent.
    queueMicrotask(() => readAloud(Array.from(parts, (part) => part.textContent).join('\n')));
  }, [question]);
}
