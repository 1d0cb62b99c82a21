import { rankOf } from '../../../rules/cards.ts';
import { openingState } from '../../../table/apply.ts';
import type { Log } from '../../../table/events.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { keepEntry } from './entry.ts';
import { t } from './words.ts';

/** Goes back to the last real cards or dice, still filled in, so that only the wrong one needs changing. */
export default function Undo({ log, undo }: { log: Log; undo(): void }) {
  function takeBack() {
    const revision = lastSupplied(log) ?? 0;
    const event = log[revision];
    const at = { game: openingState(log[0]).game, revision };
    if (event?.type === 'rolled') keepEntry(at, { dice: [...event.dice] });
    if (event?.type === 'dealt') keepEntry(at, { ranks: event.pairs.flat().map(rankOf) });
    if (event?.type === 'drew') keepEntry(at, { ranks: event.cards.map(rankOf) });
    undo();
    announce(t('undone'));
  }
  return (
    <Button once onClick={takeBack}>
      {t('undo')}
    </Button>
  );
}
