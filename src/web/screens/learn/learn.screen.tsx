import { useLayoutEffect } from 'preact/hooks';
import { FIRST_ISLAND } from '../../../coach/voyage.ts';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import { t } from '../../board/voyage/island-words.ts';
import { t as voyage } from '../../board/voyage/words.ts';
import { ensurePlayer } from '../../client/players.ts';
import { saveNewGame, unfinishedGame } from '../../client/saved-game.ts';
import { meet } from '../../client/voyage.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';

const lesson = () => meet(FIRST_ISLAND, 'beginner', ensurePlayer(), 'lesson');

/** Begins the first island's lesson, however far the child has sailed. It is seen only if another game is unfinished. */
export default function Learn() {
  const [start, replaceDialog] = useNewGame();
  useLayoutEffect(() => {
    if (unfinishedGame()) return;
    saveNewGame(...lesson());
    go(routes.play(), { replace: true });
  }, []);
  return (
    <Page title={t('learn')} width="narrow">
      <Speech speaker={<Animal animal={FIRST_ISLAND.animal} />}>{voyage('welcome')}</Speech>
      <Button look="primary" big onClick={() => start(...lesson())}>
        {t('playHere')}
      </Button>
      {replaceDialog}
    </Page>
  );
}
