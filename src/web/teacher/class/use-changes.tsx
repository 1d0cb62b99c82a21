import { useRef, useState } from 'preact/hooks';
import type { ClassChange, Receipt } from '../../../classroom/class.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { common } from '../../messages/common.ts';
import { download } from '../../platform/download.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { isPrivate } from '../Private.tsx';
import css from './class.module.css';
import { t, wordClassRefusal } from './words.ts';

/** Resolves to whether the change was stored. `said` tells the teacher so, with Undo if it can be undone. */
type Change = (change: ClassChange, said?: string) => Promise<boolean>;

/** What each part of the class page is given. */
export interface ClassProps {
  open: OpenClass;
  change: Change;
}

/** A way to change a class, and the notice of what became of the last change. */
export function useChanges(open: OpenClass) {
  const [last, setLast] = useState<{
    said?: string;
    /** What was said out of the room's sight may tell of a child's game or work. */
    wasPrivate?: boolean;
    undo?: Receipt['undo'];
    reason?: Reason;
    retry?(): void;
    names?: string;
  }>({});
  const unanswered = useRef<string>(undefined);

  const change: Change = async (wanted, said) => {
    // A second press would find nothing left to move, and its Undo would undo nothing.
    const wording = JSON.stringify(wanted);
    if (unanswered.current === wording) return false;
    unanswered.current = wording;
    const wasPrivate = isPrivate();
    const reply = await open.change(wanted);
    if (unanswered.current === wording) unanswered.current = undefined;
    if (reply.ok)
      setLast((before) =>
        said
          ? { said, wasPrivate, undo: wanted === before.undo ? undefined : reply.undo }
          : { said: before.said, wasPrivate: before.wasPrivate, undo: before.undo },
      );
    // An erased child's page has gone, and with it the button to try again.
    else
      setLast({
        reason: reply.reason,
        names: wanted.type === 'list' ? wanted.entries.map(({ name }) => `${name}\n`).join('') : undefined,
        retry: wanted.type === 'erase' || wanted.type === 'move' ? () => change(wanted, said) : undefined,
      });
    return reply.ok;
  };

  const { said, undo, reason, retry, names }: typeof last = last.wasPrivate && !isPrivate() ? {} : last;
  const notice = (
    <div role="status" class={css.notice} data-screen-only>
      {(said || reason) && (
        <Notice>
          <p role={reason && 'alert'}>{reason ? wordClassRefusal(reason) : said}</p>
          {undo && <Button onClick={() => change(undo, t('undone'))}>{t('undo')}</Button>}
          {retry && <Button onClick={retry}>{common('tryAgain')}</Button>}
          {names && (
            <Button once onClick={() => download('one-hundred-class-list.txt', 'text/plain', names)}>
              {t('unsaved.list')}
            </Button>
          )}
          <Button onClick={() => setLast({})}>{common('ok')}</Button>
        </Notice>
      )}
    </div>
  );
  /** Clears a notice that offers nothing to do, or only to undo a change of game, which is as easily made again. */
  const dropNews = () => setLast((now) => (now.undo?.type === 'move' || now.reason ? now : {}));
  return { change, notice, dropNews };
}
