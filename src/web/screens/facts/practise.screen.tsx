import { useLayoutEffect } from 'preact/hooks';
import { readFacts } from '../../../arithmetic/facts.ts';
import { currentPlayer, ensurePlayer } from '../../client/players.ts';
import { PlayerTag } from '../../game/players/PlayerTag.tsx';
import type { Route } from '../../platform/location.ts';
import { Page } from '../../ui/Page.tsx';
import { PracticeRun } from './PracticeRun.tsx';
import { t } from './words.ts';

const LEFT_OUT_SHOWN = 60;

export default function Practise({ route }: { route: Route }) {
  useLayoutEffect(() => void ensurePlayer(), []);
  const child = currentPlayer();
  const list = route.query.getAll('facts').join(',');
  const { facts, leftOut } = readFacts(list);
  const unusable = facts.length === 0 && (route.query.toString() !== '' || route.rest.length > 0);
  const parts = leftOut.join(', ').slice(0, LEFT_OUT_SHOWN);

  return (
    <Page title={t('practise.title')} width="wide">
      <PlayerTag />
      {(unusable || leftOut.length > 0) && (
        <p class="notice" role="alert">
          {unusable ? t('link.unusable') : t('link.leftOut', { parts })}
        </p>
      )}
      {child && <PracticeRun key={list} child={child} linked={facts} />}
    </Page>
  );
}
