import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { readFacts, writeFacts } from '../../../arithmetic/fact-links.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import { practiceFacts } from '../../../learning/next-facts.ts';
import PlayerTag from '../../board/players/PlayerTag.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { currentPlayer, deviceLearner, ensurePlayer, sourceIn, today } from '../../client/players.ts';
import { usePractice } from '../../client/saved-practice.ts';
import { common } from '../../messages/common.ts';
import { type Route, useTitle } from '../../platform/location.ts';
import { PracticeRun, PracticeTitle } from '../../practice/PracticeRun.tsx';
import { Practised } from '../../practice/Practised.tsx';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { t } from './words.ts';

const LEFT_OUT_SHOWN = 60;

export default function Practise({ route }: { route: Route }) {
  const child = currentPlayer();
  useLayoutEffect(() => void ensurePlayer(), [child?.id]);
  useTitle(t('practise.title'));
  const list = route.query.getAll('facts').join(',');
  const { facts, leftOut } = readFacts(list);
  const unusable = facts.length === 0 && (route.query.toString() !== '' || route.rest.length > 0);
  const parts = leftOut.join(', ').slice(0, LEFT_OUT_SHOWN);

  const top = (
    <>
      <PracticeTitle>{t('practise.title')}</PracticeTitle>
      <PlayerTag compact />
      <LinkButton href={routes.home()}>{common('home')}</LinkButton>
      {(unusable || leftOut.length > 0) && (
        <Notice role="alert">{unusable ? t('link.unusable') : t('link.leftOut', { parts })}</Notice>
      )}
    </>
  );
  return child ? <OwnPractice key={list} child={child} linked={facts} top={top} /> : null;
}

/** A link's facts, or else the child's own. */
function OwnPractice({ child, linked, top }: { child: DevicePlayer; linked: Sum[]; top: ComponentChildren }) {
  const { practice, begin, advance } = usePractice(`${child.id} ${writeFacts(linked)}`);
  const more = () => begin(linked.length > 0 ? linked : practiceFacts(child.knowledge, today(), child.tables));
  useLayoutEffect(() => (practice ? undefined : more()), [practice === undefined]);
  if (!practice) return null;

  const [beganAs = child.id] = practice.purpose.split(' ');
  const source = sourceIn(practice.id, beganAs);
  const learner = deviceLearner(source);
  return (
    <PracticeRun player={child} learner={learner} practice={practice} onProgress={advance} top={top}>
      <Practised practice={practice} learner={learner}>
        <Button look="primary" data-focus onClick={more}>
          {t('practiseMore')}
        </Button>
        <LinkButton href={routes.facts()}>{t('seeFacts')}</LinkButton>
      </Practised>
      <SavedFor sources={[source]} />
    </PracticeRun>
  );
}
