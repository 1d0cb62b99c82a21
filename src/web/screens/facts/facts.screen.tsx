import { WhoIsPlaying } from '../../board/players/WhoIsPlaying.tsx';
import { t as playerWords } from '../../board/players/words.ts';
import { choosePlayer, currentPlayer } from '../../client/players.ts';
import { Stack } from '../../ui/Layout.tsx';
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
        <ChildFacts child={child} />
      ) : (
        <Question name="who">
          <Stack>
            <h2 tabIndex={-1} data-focus>
              {playerWords('whoIsPlaying')}
            </h2>
            <WhoIsPlaying onPick={choosePlayer} />
          </Stack>
        </Question>
      )}
      <Files child={child} />
    </Page>
  );
}
