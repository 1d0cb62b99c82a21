import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { PUZZLE_LEVELS, type PuzzleLevel, seedOfDay } from '../../../coach/puzzles.ts';
import { PlayerTag } from '../../board/players/PlayerTag.tsx';
import { currentPlayer, ensurePlayer, saveAttempt } from '../../client/players.ts';
import { common } from '../../messages/common.ts';
import { go, linkTo, type Route, useTitle } from '../../platform/location.ts';
import { newId, secureRandom } from '../../platform/random.ts';
import { PuzzleScene } from '../../practice/puzzle/PuzzleScene.tsx';
import css from '../../practice/puzzle/puzzle.module.css';
import { t } from '../../practice/puzzle/words.ts';
import { NO_WORKING } from '../../practice/puzzle/working.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Grid, Notice } from '../../ui/Layout.tsx';
import { readPuzzleLink } from './link.ts';
import { keepRun, type PuzzleName, runOf, runsHoldingAnswers } from './run.ts';

export default function MakeOneHundred({ route }: { route: Route }) {
  const [menu, setMenu] = useState(false);
  // Read once, so that midnight does not take away a puzzle that is half done.
  const today = useMemo(() => seedOfDay(new Date()), []);
  const asked = readPuzzleLink(route.rest);
  const level = asked?.grade ?? 'easier';
  const name: PuzzleName = asked?.seed ? { grade: asked.grade, seed: asked.seed } : { grade: level, seed: today };
  const isTodays = name.seed === today && name.grade === level;
  const child = currentPlayer();
  const id = useMemo(newId, [name.grade, name.seed, child?.id]);
  useTitle(t('title'));
  useLayoutEffect(() => void ensurePlayer(), [child?.id]);
  const begun = child && runOf(name, child.id);
  useLayoutEffect(() => {
    if (!child) return;
    for (const { attempts = [], player = child.id, ...held } of runsHoldingAnswers()) {
      for (const attempt of attempts) saveAttempt({ activity: held.id, player }, attempt);
      keepRun({ ...held, player });
    }
  }, [child?.id]);
  if (!child) return null;

  const run = { player: child.id, ...(begun ?? { id, working: NO_WORKING }), ...name };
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
        child={child}
        top={top}
        onward={onward}
        onWork={(working) => keepRun({ ...run, working })}
      />
    </>
  );
}

/** Digits only: easy to read out, and never a rude word. */
function newSeed(): string {
  return `${100_000 + secureRandom(900_000)}`;
}
