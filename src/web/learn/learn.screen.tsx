import './learn.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CARD_RULES } from '../../rules/readings.ts';
import type { Connection } from '../../table/connection.ts';
import type { View } from '../../table/view.ts';
import { Board } from '../board/Board.tsx';
import { newId } from '../device/ids.ts';
import { stored } from '../device/storage.ts';
import { common } from '../messages/common.ts';
import { Button } from '../parts/Button.tsx';
import { useNewGame } from '../play/use-new-game.tsx';
import { chosenSettings } from '../settings/chosen.ts';
import { announce } from '../shell/announce.ts';
import { go } from '../shell/route.ts';
import { type Lesson, LessonSchema, lessonTable } from './lesson.ts';
import { rulesMet, tipFor } from './tips.ts';
import { t } from './words.ts';

const inHand = stored({ name: 'lesson', version: 1, schema: LessonSchema, lasts: 'tab' });

export default function Learn() {
  const [startGame, replaceDialog] = useNewGame();
  const [connection, setConnection] = useState(() => keptTable(inHand.read()));
  // A reload carries on, but whoever opens the lesson next starts at its beginning.
  useEffect(() => () => inHand.write(undefined), []);

  // The board draws the guide afresh at each question, often with the tip that it has just given.
  const told = useRef('');
  function tell(tip: string) {
    if (tip !== told.current) announce(tip);
    told.current = tip;
  }

  const ending = (
    <>
      <Button
        class="primary big"
        data-focus
        onClick={() => startGame([{ id: newId(), animal: 'fox' }], chosenSettings.value)}
      >
        {t('realGame')}
      </Button>
      <div class="button-row">
        <Button onClick={() => setConnection(keptTable())}>{t('again')}</Button>
        <Button onClick={() => go('/')}>{common('home')}</Button>
      </div>
    </>
  );
  return (
    <>
      <Board connection={connection} aside={(view) => <Guide view={view} tell={tell} />} ending={ending} />
      {replaceDialog}
    </>
  );
}

function keptTable({ id, moves }: Lesson = { id: newId(), moves: [] }): Connection {
  const table = lessonTable({ id, moves });
  inHand.write({ id, moves });
  return {
    subscribe: table.subscribe,
    send({ player, ...move }) {
      inHand.write({ id, moves: [...(inHand.read()?.moves ?? []), move] });
      return table.send({ player, ...move });
    },
  };
}

function Guide({ view, tell }: { view: View; tell(tip: string): void }) {
  const tip = t(`tip.${tipFor(view)}`);
  const met = rulesMet(view).length;
  // After the board has said what just happened.
  useEffect(() => queueMicrotask(() => tell(tip)), [tip]);
  return (
    <div class="guide" role="note">
      <svg viewBox="0 0 25 31" role="img" aria-label={t('met', { met, all: CARD_RULES.length })}>
        {CARD_RULES.map((rule, place) => (
          <rect
            key={rule}
            class={place < met ? 'met' : undefined}
            x={1 + (place % 2) * 13}
            y={place < 2 ? 1 : 17}
            width="10"
            height="13"
            rx="2"
          />
        ))}
      </svg>
      <p key={tip}>{tip}</p>
    </div>
  );
}
