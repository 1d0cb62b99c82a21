import { useLayoutEffect } from 'preact/hooks';
import { readFacts } from '../../../arithmetic/facts.ts';
import { PlayerTag } from '../../board/players/PlayerTag.tsx';
import { currentPlayer, ensurePlayer } from '../../client/players.ts';
import { common } from '../../messages/common.ts';
import { type Route, useTitle } from '../../platform/location.ts';
import { CrossingTitle } from '../../practice/Crossing.tsx';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { PracticeRun } from './PracticeRun.tsx';
import { t } from './words.ts';

const LEFT_OUT_SHOWN = 60;

export default function Practise({ route }: { route: Route }) {
  useLayoutEffect(() => void ensurePlayer(), []);
  useTitle(t('practise.title'));
  const child = currentPlayer();
  const list = route.query.getAll('facts').join(',');
  const { facts, leftOut } = readFacts(list);
  const unusable = facts.length === 0 && (route.query.toString() !== '' || route.rest.length > 0);
  const parts = leftOut.join(', ').slice(0, LEFT_OUT_SHOWN);

  const top = (
    <>
      <CrossingTitle>{t('practise.title')}</CrossingTitle>
      <PlayerTag compact />
      <LinkButton href={routes.home()}>{common('home')}</LinkButton>
      {(unusable || leftOut.length > 0) && (
        <Notice role="alert">{unusable ? t('link.unusable') : t('link.leftOut', { parts })}</Notice>
      )}
    </>
  );
  return child ? <PracticeRun key={list} child={child} linked={facts} top={top} /> : null;
}
