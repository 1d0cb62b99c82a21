import './panel.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Command } from '../../../table/commands.ts';
import type { Connection, Snapshot } from '../../../table/connection.ts';
import { isComputerIn } from '../../../table/state.ts';
import { awaitedChairs } from '../../../table/step.ts';
import type { View } from '../../../table/view.ts';
import { helpOf } from '../../client/help.ts';
import { nameOf } from '../../messages/common.ts';
import { newId } from '../../platform/random.ts';
import { hush, readAloud } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Question } from '../../ui/Question.tsx';
import type { BoardProps } from './Board.tsx';
import type { PlayingAlong } from './play-along.ts';
import type { QuestionProps } from './question.ts';
import { Result, ResultButtons } from './Result.tsx';
import { Dealing, Rolling } from './Seating.tsx';
import { Turn } from './Turn.tsx';
import type { Playback } from './use-playback.ts';
import { PlayAlong, Watching } from './Watching.tsx';
import { t } from './words.ts';

const RealChance = lazy(() => import('./real-cards/RealChance.tsx'));

interface Props extends BoardProps {
  snapshot: Snapshot;
  view: View;
  playback: Playback;
  along: PlayingAlong;
  onLookBack(): void;
}

/** The one question that the board is asking now. */
export function Panel(props: Props) {
  const { view, snapshot, playback, along } = props;
  const { step, state } = view;
  const asked = playback.caughtUp ? whoIsAsked(view, snapshot.mine) : undefined;
  const [send, refusal] = useSender(props.connection, asked?.id, state.revision);
  const asking: QuestionProps = { view, asked, send, aside: props.aside?.(view, playback.caughtUp) };

  const tryingAlong = step.type === 'answer' && along.holds(state, playback.latest);
  const watching = !asked && !view.outcome && !tryingAlong;
  const name = watching
    ? 'watching'
    : `${state.askedAt} ${'waiting' in step ? asked && step.waiting[0] : ''} ${asked?.id}`;
  useReadAloud(name, asked !== undefined && !view.outcome);

  function question(): ComponentChildren {
    if (view.outcome) {
      const nextRound = asked ? () => send({ type: 'next-round' }) : playback.caughtUp ? undefined : playback.advance;
      const last = step.type === 'game-over';
      return (
        <>
          <Result view={view} outcome={view.outcome} aside={asking.aside} />
          {(last && props.ending) || <ResultButtons {...props} onward={last ? props.onPlayAgain : nextRound} />}
        </>
      );
    }
    if (asked && view.settings.realCards && !('pair' in step)) return <RealChance key={state.revision} {...asking} />;
    if (!('seat' in step)) return step.type === 'roll' ? <Rolling {...asking} /> : <Dealing {...asking} />;

    const player = state.players[step.chair];
    if (tryingAlong) {
      const onDone = (right: boolean) => {
        along.finish(state, right);
        playback.advance();
      };
      return (
        <PlayAlong key={step.question} name={nameOf(player)} sum={step.sum} onDone={onDone} onStop={along.toggle} />
      );
    }
    if (!asked || step.type === 'draw') return <Watching {...asking} step={step} />;
    return <Turn {...asking} step={step} name={nameOf(player)} help={props.help ?? helpOf(player.id, view.settings)} />;
  }

  return (
    <Question name={name} class={`question ${'seat' in step ? step.seat : ''}`} passive={watching}>
      {question()}
      {watching && along.gotIt(state) && <p class="got-it">{t('playAlong.right')}</p>}
      {watching && (
        <div class="button-row">
          {along.offered(state, playback.latest) && (
            <Button once aria-pressed={along.on} onClick={along.toggle}>
              {t('playAlong')}
            </Button>
          )}
          {playback.skippable && (
            <Button key="skip" onClick={playback.skip}>
              {t('skip')}
            </Button>
          )}
        </div>
      )}
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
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
    // Removing a button that has the focus makes the browser lay the page out an extra time.
    if (document.activeElement?.matches('.question button'))
      document.querySelector<HTMLElement>('.question')?.focus({ preventScroll: true });
    setRefusal(undefined);
    const reply = await connection.send({ id: newId(), player, revision, command });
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
    const parts = document.querySelectorAll('.question :is(h2, [data-say], .equation label, .readings button)');
    // After the commentary, whose effect runs later because it belongs to a parent.
    queueMicrotask(() => readAloud(Array.from(parts, (part) => part.textContent).join('\n')));
  }, [question]);
}
