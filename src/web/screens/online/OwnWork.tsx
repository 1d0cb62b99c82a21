import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { dueFacts, practiceFacts } from '../../../learning/next-facts.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { gameOf } from '../../../rules/games.ts';
import { openingState } from '../../../table/apply.ts';
import type { GameStorage, LocalGame } from '../../../table/local.ts';
import { withComputers } from '../../../table/players.ts';
import type { ClassWork } from '../../client/class-work.ts';
import { today } from '../../client/players.ts';
import { LocalGameSchema, newLocalGame } from '../../client/saved-game.ts';
import { usePractice } from '../../client/saved-practice.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { stored } from '../../platform/storage.ts';
import { OwnBoard } from '../../practice/OwnBoard.tsx';
import { PracticeRun, PracticeTitle } from '../../practice/PracticeRun.tsx';
import { Practised } from '../../practice/Practised.tsx';
import { Button } from '../../ui/Button.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { rulesFor } from './ClassHomework.tsx';

/** By the pupil's id. It is apart from the device's own saved game, which may be another child's. */
const games = stored('class-game', {
  schema: v.record(v.string(), v.object({ game: LocalGameSchema, open: v.boolean() })),
});

interface Props {
  view: PlayerView;
  work: ClassWork;
  notices: ComponentChildren;
}

/** A pupil's facts and a game alone, for when they have no table. `children` draws the page that offers them. */
export function OwnWork({
  view,
  work,
  notices,
  children,
}: Props & { children(offer: ComponentChildren): ComponentChildren }) {
  const { learner } = work;
  const { knowledge, settings } = learner;
  const { id } = view.me;
  const { practice, begin, advance, stop } = usePractice(id);
  const practise = () => begin(practiceFacts(knowledge, today(), settings.tables));
  const kept = games.current.value?.[id];
  const keep = (game: LocalGame, open = true) => games.write({ ...games.read(), [id]: { game, open } });
  const newGame = () => newLocalGame(withComputers([view.me], view.settings.computers), rulesFor(view, learner));
  // One that was left is taken up again, unless the teacher has changed their game since.
  const resumed = kept && gameOf(openingState(kept.game.log[0]).settings).id === settings.game ? kept.game : undefined;

  if (practice) {
    const top = (
      <>
        <PracticeTitle>{t('own.whose', { name: nameOf(view.me) })}</PracticeTitle>
        <Button onClick={stop}>{t('signIn.back')}</Button>
      </>
    );
    return (
      <PracticeRun player={view.me} learner={learner} practice={practice} onProgress={advance} top={top}>
        <Practised practice={practice} learner={learner}>
          <Button look="primary" data-focus onClick={stop}>
            {t('own.done')}
          </Button>
          <Button onClick={practise}>{t('own.more')}</Button>
        </Practised>
        {notices}
      </PracticeRun>
    );
  }
  if (kept?.open) {
    const storage: GameStorage = {
      read: () => games.read()?.[id]?.game ?? newGame(),
      write: keep,
      watch: (listener) => games.current.subscribe(listener),
    };
    return (
      <OwnBoard
        learner={learner}
        storage={storage}
        banner={notices}
        onPlayAgain={() => keep(newGame())}
        onLeave={() => keep(kept.game, false)}
      />
    );
  }

  const due = Object.keys(knowledge).length > 0 && dueFacts(knowledge, today(), settings.tables).length > 0;
  return (
    <>
      {children(
        <Stack gap={2}>
          <Row fill>
            <Button
              look={due && work.homework.length === 0 ? 'primary' : 'gold'}
              big
              disabled={!work.isReady}
              onClick={practise}
            >
              {t('own.facts')}
            </Button>
            <Button look="gold" big onClick={() => keep(resumed ?? newGame())}>
              {t('pupil.playAlone')}
            </Button>
          </Row>
          <Soft>{t(work.isSent ? 'own.seen' : 'own.unsent')}</Soft>
        </Stack>,
      )}
    </>
  );
}
