import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { makePuzzle, PUZZLE_LEVELS, type PuzzleLevel, seedOfDay } from '../../../coach/puzzles.ts';
import PlayerTag from '../../board/players/PlayerTag.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import { currentPlayer, deviceLearner, ensurePlayer, sourceIn } from '../../client/players.ts';
import { type PuzzleName, puzzleRows } from '../../client/saved-puzzles.ts';
import { useToday } from '../../client/use-today.ts';
import { common } from '../../messages/common.ts';
import { go, linkTo, type Route, useTitle } from '../../platform/location.ts';
import { newId, secureRandom } from '../../platform/random.ts';
import { PuzzleScene } from '../../practice/puzzle/PuzzleScene.tsx';
import css from '../../practice/puzzle/puzzle.module.css';
import { t } from '../../practice/puzzle/words.ts';
import { isHalfDone } from '../../practice/puzzle/working.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Grid, Notice } from '../../ui/Layout.tsx';
import { readPuzzleLink } from './link.ts';
import { runOf, upgradeRuns } from './run.ts';

export default function MakeOneHundred({ route }: { route: Route }) {
  const [menu, setMenu] = useState(false);
  const day = useToday();
  const today = useMemo(() => seedOfDay(new Date()), [day]);
  // It follows `today` a step behind, so that midnight cannot take away a puzzle that is half done.
  const [offered, setOffered] = useState(today);
  const asked = readPuzzleLink(route.rest);
  const level = asked?.grade ?? 'easier';
  const name: PuzzleName = { grade: level, seed: asked?.seed ?? offered };
  const isTodays = name.seed === today;
  const child = currentPlayer();
  const id = useMemo(newId, [name.grade, name.seed, child?.id]);
  const run = child && runOf(name, child.id, id);
  useTitle(t('title'));
  useLayoutEffect(() => upgradeRuns(ensurePlayer().id), [child?.id]);
  useLayoutEffect(() => {
    if (offered === today) return;
    if (child && run && isHalfDone(makePuzzle(name.seed, level), run.working, child.help === 'game')) {
      go(routes['make-100'](name), { replace: true });
    }
    setOffered(today);
  }, [today]);
  if (!child || !run) return null;

  function open(grade: PuzzleLevel, seed?: string) {
    setMenu(false);
    go(routes['make-100']({ grade, seed }), { replace: true });
  }

  const top = (
    <>
      <h1 class={css.title}>
        {t('title')} <small>{isTodays ? t(`today.${level}`) : t(name.grade)}</small>
      </h1>
      <div class={css.who}>
        <PlayerTag />
      </div>
      <Button onClick={() => setMenu(true)}>{t('more')}</Button>
      <LinkButton href={routes.home()}>{common('home')}</LinkButton>
      {menu && (
        <Dialog title={t('title')} onClose={() => setMenu(false)}>
          <PlayerTag />
          <Grid column="10rem">
            {PUZZLE_LEVELS.flatMap((each) => [
              <Button key={each} look="gold" onClick={() => open(each)}>
                {t(`today.${each}`)}
              </Button>,
              <Button key={`new ${each}`} onClick={() => open(each, newSeed())}>
                {t(`new.${each}`)}
              </Button>,
            ])}
          </Grid>
          <h3>{t('share.title')}</h3>
          <p>{t('share.how')}</p>
          <CopyLink label={t('share.link')} link={linkTo(routes['make-100'](name))} />
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );

  const onward = (
    <>
      <Button look="primary" data-focus onClick={() => open(level, newSeed())}>
        {t('next')}
      </Button>
      {level === 'easier' && (
        <Button onClick={() => open('harder', isTodays ? undefined : newSeed())}>{t('tryHarder')}</Button>
      )}
    </>
  );

  return (
    <>
      {!asked && route.rest.length > 0 && <Notice role="alert">{t('badLink')}</Notice>}
      {asked?.retired && (
        <Dialog title={t('retired', { level: t(level) })} onClose={() => open(level)}>
          <Button look="primary" onClick={() => open(level)}>
            {t(`today.${level}`)}
          </Button>
        </Dialog>
      )}
      <PuzzleScene
        key={run.id}
        run={run}
        player={{ ...child, id: run.player }}
        learner={deviceLearner(sourceIn(run.id, run.player))}
        savedFor={<SavedFor sources={[sourceIn(run.id, run.player)]} />}
        top={top}
        onward={onward}
        onWork={(working) => puzzleRows.put({ ...run, working })}
      />
    </>
  );
}

/** Digits only: easy to read out, and never a rude word. */
function newSeed(): string {
  return `${100_000 + secureRandom(900_000)}`;
}
