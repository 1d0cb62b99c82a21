import '../../game/sums/desk.css';
import './make-100.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GRADES, type Grade } from '../../../coach/puzzles.ts';
import { TARGET } from '../../../rules/round.ts';
import { go, linkTo, type Route } from '../../platform/location.ts';
import { newId, secureRandom } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Page } from '../../ui/Page.tsx';
import { Question } from '../../ui/Question.tsx';
import { PuzzleDesk } from './PuzzleDesk.tsx';
import { type PuzzleName, type Run, RunSchema, readPuzzleLink } from './run.ts';
import { t } from './words.ts';
import { NO_WORKING, totalOf } from './working.ts';

const inHand = stored({ name: 'make-100', version: 1, schema: RunSchema, lasts: 'tab' });
// Several hours of puzzles.
const ATTEMPTS_KEPT = 1000;

export default function MakeOneHundred({ route }: { route: Route }) {
  const [badLink, setBadLink] = useState(false);
  const [dialog, setDialog] = useState<'grades' | 'share'>();
  const asked = readPuzzleLink(route.rest);
  const kept = inHand.current.value;
  const run = kept?.grade === asked?.grade && kept?.seed === asked?.seed ? kept : undefined;

  useLayoutEffect(() => {
    if (run) return;
    setBadLink(!asked && route.rest.length > 0);
    if (kept && route.rest.length === 0) go(routes['make-100'](kept), { replace: true });
    else open({ grade: asked?.grade ?? 'easy', seed: asked?.seed ?? newSeed() });
  }, [route]);
  useLayoutEffect(() => putAway, []);
  if (!run) return null;

  function next(grade: Grade) {
    setBadLink(false);
    setDialog(undefined);
    open({ grade, seed: newSeed() }, run);
  }

  return (
    <div class="desk-page">
      <Page title={t('title')} width="wide">
        <div class="desk-beside button-row">
          <Button aria-label={t('level', { grade: t(run.grade) })} onClick={() => setDialog('grades')}>
            {t(run.grade)}
            <svg class="puzzle-chevron" viewBox="0 0 12 8" aria-hidden="true">
              <path d="M1 1.5l5 5l5-5" />
            </svg>
          </Button>
          <Button onClick={() => setDialog('share')}>{t('share')}</Button>
        </div>
        {badLink && (
          <p class="notice" role="alert">
            {t('badLink')}
          </p>
        )}
        <PuzzleDesk key={run.id} run={run} onChange={inHand.write} onNext={next} />
        {dialog === 'grades' && (
          <Dialog title={t('newPuzzle')} onClose={() => setDialog(undefined)}>
            <Question name="grades" class="stack">
              {GRADES.map((grade, index) => (
                <Button key={grade} class="big puzzle-grade" onClick={() => next(grade)}>
                  {t(grade)} <small>{t('pairs', { count: index + 2 })}</small>
                </Button>
              ))}
            </Question>
          </Dialog>
        )}
        {dialog === 'share' && (
          <Dialog title={t('share.title')} onClose={() => setDialog(undefined)}>
            <p>{t('share.how')}</p>
            <CopyLink label={t('share.link')} link={linkTo(routes['make-100'](run))} />
          </Dialog>
        )}
      </Page>
    </div>
  );
}

function open(name: PuzzleName, before?: Run): void {
  const attempts = before?.attempts.slice(-ATTEMPTS_KEPT) ?? [];
  inHand.write({ id: newId(), ...name, working: NO_WORKING, attempts, made: before?.made ?? 0 });
  go(routes['make-100'](name), { replace: true });
}

/** An unfinished puzzle waits. Its attempts do not: whoever comes next might be credited with them. */
function putAway(): void {
  const left = inHand.read();
  const finished = left?.working.tried.some((values) => totalOf(values) === TARGET);
  inHand.write(left && !finished ? { ...left, attempts: [], made: 0 } : undefined);
}

/** Digits only: easy to read out, and never a rude word. */
function newSeed(): string {
  return `${100_000 + secureRandom(900_000)}`;
}
