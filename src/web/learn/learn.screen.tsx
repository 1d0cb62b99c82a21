import './learn.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Connection } from '../../table/connection.ts';
import { Board } from '../board/Board.tsx';
import { newId } from '../device/ids.ts';
import { stored } from '../device/storage.ts';
import { common } from '../messages/common.ts';
import { Button } from '../parts/Button.tsx';
import { useNewGame } from '../play/use-new-game.tsx';
import { chosenSettings } from '../settings/chosen.ts';
import { announce } from '../shell/announce.ts';
import { go } from '../shell/route.ts';
import { Guide } from './Guide.tsx';
import { type Lesson, LessonSchema, lessonTable } from './lesson.ts';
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
