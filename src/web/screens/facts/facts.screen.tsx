import '../../game/sums/desk.css';
import './facts.css';
import { AT_PRACTICE, seenAt, whoIsAt } from '../../client/facts/presence.ts';
import { WhoIsIt } from '../../game/players/WhoIsIt.tsx';
import { t } from '../../game/players/words.ts';
import { Page } from '../../ui/Page.tsx';
import { ChildFacts } from './ChildFacts.tsx';
import { Files } from './Files.tsx';
import { NameTag } from './NameTag.tsx';

export default function Facts() {
  const child = whoIsAt(AT_PRACTICE);
  return (
    <div class="desk-page">
      <Page title={t('title')} width={child ? 'wide' : 'narrow'}>
        {child ? (
          <>
            <NameTag child={child} />
            <ChildFacts progress={child} />
          </>
        ) : (
          <WhoIsIt question={t('whoIsPlaying')} onPick={(id) => seenAt(AT_PRACTICE, id)} />
        )}
        <Files child={child} />
      </Page>
    </div>
  );
}
