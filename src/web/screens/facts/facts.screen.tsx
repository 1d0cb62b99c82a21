import { choosePlayer, currentPlayer } from '../../client/players.ts';
import { PlayerTag } from '../../game/players/PlayerTag.tsx';
import { WhoIsPlaying } from '../../game/players/WhoIsPlaying.tsx';
import { t as playerWords } from '../../game/players/words.ts';
import { Page } from '../../ui/Page.tsx';
import { Question } from '../../ui/Question.tsx';
import { ChildFacts } from './ChildFacts.tsx';
import { Files } from './Files.tsx';
import { t } from './words.ts';

export default function Facts() {
  const child = currentPlayer();
  return (
    <Page title={t('title')} width={child ? 'wide' : 'narrow'}>
      {child ? (
        <>
          <PlayerTag />
          <ChildFacts child={child} />
        </>
      ) : (
        <Question name="who" class="stack">
          <h2 tabIndex={-1} data-focus>
            {playerWords('whoIsPlaying')}
          </h2>
          <WhoIsPlaying onPick={choosePlayer} />
        </Question>
      )}
      <Files child={child} />
    </Page>
  );
}
