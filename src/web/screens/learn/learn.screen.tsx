import { useEffect, useRef, useState } from 'preact/hooks';
import type { Connection } from '../../../table/connection.ts';
import { Board } from '../../board/Board.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import { usePlayAlone } from '../../board/use-new-game.tsx';
import { recording } from '../../client/learner.ts';
import { asSeated, deviceLearner, ensurePlayer, sourceIn } from '../../client/players.ts';
import { common } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { routes } from '../../routes.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Guide } from './Guide.tsx';
import { type Tutorial, TutorialSchema, tutorialTable } from './tutorial.ts';
import { t } from './words.ts';

const inHand = stored('lesson', { schema: TutorialSchema });

export default function Learn() {
  const { play, replaceDialog } = usePlayAlone();
  const [{ connection, source }, setTable] = useState(() => keptTable(inHand.read()));
  // A reload carries on, but whoever opens the tutorial next starts at its beginning.
  useEffect(() => () => inHand.write(undefined), []);

  // The board draws the guide afresh at each question, often with the tip that it has just given.
  const told = useRef('');
  function tell(tip: string) {
    if (tip !== told.current) announce(tip);
    told.current = tip;
  }

  const ending = () => (
    <>
      <Button onClick={() => setTable(keptTable())}>{t('again')}</Button>
      <Button onClick={() => go(routes.home())}>{common('home')}</Button>
      <Button look="primary" big data-focus onClick={play}>
        {t('realGame')}
      </Button>
    </>
  );
  return (
    <>
      <Board
        connection={connection}
        learnerOf={() => deviceLearner(source)}
        savedFor={<SavedFor sources={[source]} />}
        aside={(view) => <Guide view={view} tell={tell} />}
        ending={ending}
      />
      {replaceDialog}
    </>
  );
}

function keptTable({ id, moves }: Tutorial = { id: newId(), moves: [] }) {
  const child = ensurePlayer();
  const source = sourceIn(id, id, child.id);
  const table = tutorialTable({ id, moves }, asSeated(child));
  inHand.write({ id, moves });
  const send: Connection['send'] = ({ player, ...move }) => {
    inHand.write({ id, moves: [...(inHand.read()?.moves ?? []), move] });
    return table.send({ player, ...move });
  };
  return { source, connection: recording({ subscribe: table.subscribe, send }, deviceLearner(source).record) };
}
