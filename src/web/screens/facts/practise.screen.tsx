import '../../game/sums/desk.css';
import './facts.css';
import { useState } from 'preact/hooks';
import { readFacts } from '../../../arithmetic/facts.ts';
import { writeSum } from '../../../arithmetic/sum.ts';
import { AT_PRACTICE, seenAt, whoIsAt } from '../../client/facts/presence.ts';
import { WhoIsIt } from '../../game/players/WhoIsIt.tsx';
import { t } from '../../game/players/words.ts';
import type { Route } from '../../platform/location.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { NameTag } from './NameTag.tsx';
import { PracticeRun } from './PracticeRun.tsx';

const LEFT_OUT_SHOWN = 60;

export default function Practise({ route }: { route: Route }) {
  const [guest, setGuest] = useState(false);
  const child = whoIsAt(AT_PRACTICE);
  const list = route.query.getAll('facts').join(',');
  const { facts, leftOut } = readFacts(list);
  const unusable = facts.length === 0 && (route.query.toString() !== '' || route.rest.length > 0);
  const parts = leftOut.join(', ').slice(0, LEFT_OUT_SHOWN);

  return (
    <div class="desk-page">
      <Page title={t('practise.title')} width={child || guest ? 'wide' : 'narrow'}>
        {child && <NameTag child={child} />}
        {(unusable || leftOut.length > 0) && (
          <p class="notice" role="alert">
            {unusable ? t('link.unusable') : t('link.leftOut', { parts })}
          </p>
        )}
        {child || guest ? (
          <PracticeRun key={`${child?.id} ${list}`} child={child} linked={facts} />
        ) : (
          <>
            {facts.length > 0 && (
              <ul class="facts-chips" aria-label={t('link.facts')}>
                {facts.map(writeSum).map((fact) => (
                  <li key={fact}>{fact}</li>
                ))}
              </ul>
            )}
            <WhoIsIt question={t('whoIsPlaying')} onPick={(id) => seenAt(AT_PRACTICE, id)}>
              <Button class="quiet" onClick={() => setGuest(true)}>
                {t('guest')}
              </Button>
            </WhoIsIt>
          </>
        )}
      </Page>
    </div>
  );
}
