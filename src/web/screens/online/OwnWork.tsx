import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { writeEquation } from '../../../arithmetic/sum.ts';
import { dueFacts, practiceFacts } from '../../../learning/next-facts.ts';
import { afterAttempt, startPractice } from '../../../learning/practice.ts';
import type { PlayerView } from '../../../protocol/views.ts';
import { type GameStorage, type LocalGame, localConnection } from '../../../table/local.ts';
import { withComputers } from '../../../table/players.ts';
import { Board } from '../../board/Board.tsx';
import type { ClassWork } from '../../client/class-work.ts';
import { today } from '../../client/players.ts';
import { chance, LocalGameSchema, newLocalGame } from '../../client/saved-game.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { newId } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { Crossing, CrossingTitle } from '../../practice/Crossing.tsx';
import { FactChips } from '../../practice/FactGrid.tsx';
import type { PupilFacts } from '../../practice/use-warm-up.tsx';
import { Button } from '../../ui/Button.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Party } from '../../ui/Party.tsx';
import { Soft } from '../../ui/Text.tsx';

/** By the pupil's id. It is apart from the device's own saved game, which may be another child's. */
const games = stored('class-game', {
  schema: v.record(v.string(), v.object({ game: LocalGameSchema, open: v.boolean() })),
});

/** What the board is told of a pupil. A game that does the arithmetic does it for all who have no level of their own. */
export function pupilFacts(view: PlayerView, work: ClassWork, { arithmetic } = view.settings): PupilFacts {
  const help =
    work.learner.settings.help === 'self' && arithmetic === 'game' ? 'game' : (work.learner.settings.help ?? 'self');
  return {
    id: view.me.id,
    help,
    knowledge: work.learner.knowledge ?? {},
    tables: work.learner.settings.tables,
    onWarmUp: work.learner.record,
  };
}

interface Props {
  view: PlayerView;
  work: ClassWork;
  notices: ComponentChildren;
}

/** A pupil's facts and a game alone, for when they have no table. `children` draws the page that offers them. */
export function OwnWork({ children, ...props }: Props & { children(offer: ComponentChildren): ComponentChildren }) {
  const { view, work, notices } = props;
  const [run, setRun] = useState<string>();
  const { id } = view.me;
  const kept = games.current.value?.[id];
  const keep = (game: LocalGame, open = true) => games.write({ ...games.read(), [id]: { game, open } });
  const newGame = () => newLocalGame(withComputers([view.me], view.settings.computers), view.settings);

  const connection = useMemo(() => {
    const read = () => games.read()?.[id]?.game ?? newGame();
    const store: GameStorage = {
      read,
      write(game) {
        for (const attempt of game.attempts.slice(read().attempts.length)) work.learner.record(attempt);
        keep(game);
      },
      watch: (listener) => games.current.subscribe(listener),
    };
    return localConnection(store, chance);
  }, [id]);

  if (run)
    return <Facts key={run} {...props} id={run} onMore={() => setRun(newId())} onDone={() => setRun(undefined)} />;
  if (kept?.open) {
    return (
      <Board
        connection={connection}
        pupils={[pupilFacts(view, work)]}
        banner={notices}
        onPlayAgain={() => keep(newGame())}
        onLeave={() => keep(kept.game, false)}
      />
    );
  }

  const due =
    work.learner.knowledge &&
    Object.keys(work.learner.knowledge).length > 0 &&
    dueFacts(work.learner.knowledge, today(), work.learner.settings.tables).length > 0;
  return (
    <>
      {children(
        <Stack gap={2}>
          <Row fill>
            <Button look={due ? 'primary' : 'gold'} big disabled={!work.isReady} onClick={() => setRun(newId())}>
              {t('own.facts')}
            </Button>
            <Button look="gold" big onClick={() => keep(kept?.game ?? newGame())}>
              {t('pupil.playAlone')}
            </Button>
          </Row>
          <Soft>{t(work.isSent ? 'own.seen' : 'own.unsent')}</Soft>
        </Stack>,
      )}
    </>
  );
}

function Facts({ id, view, work, notices, onMore, onDone }: Props & { id: string; onMore(): void; onDone(): void }) {
  const { knowledge } = work.learner;
  const [practice, setPractice] = useState(() =>
    startPractice(practiceFacts(knowledge, today(), work.learner.settings.tables)),
  );
  const facts = practice.questions.filter(({ again }) => !again).map(({ sum }) => sum);

  function onAttempt(attempt: Attempt) {
    work.learner.record(attempt);
    setPractice(afterAttempt(practice, attempt));
  }

  return (
    <Crossing
      id={id}
      player={view.me}
      sums={practice.questions.map(({ sum }) => sum)}
      done={practice.done}
      help={work.learner.settings.help ?? 'self'}
      tables={work.learner.settings.tables}
      opening={t('own.noHurry')}
      onAttempt={onAttempt}
      top={
        <>
          <CrossingTitle>{t('own.whose', { name: nameOf(view.me) })}</CrossingTitle>
          <Button onClick={onDone}>{t('signIn.back')}</Button>
        </>
      }
    >
      <Stack>
        <Party />
        <h2>{t('own.finished', { count: facts.length })}</h2>
        <FactChips facts={facts} knowledge={knowledge} write={writeEquation} />
        {notices}
        <Button look="primary" big data-focus onClick={onDone}>
          {t('own.done')}
        </Button>
        <Button onClick={onMore}>{t('own.more')}</Button>
      </Stack>
    </Crossing>
  );
}
