import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { ARRIVALS } from '../../../classroom/class-draft.ts';
import { MAX_CLASS_FILE_BYTES } from '../../../classroom/class-file.ts';
import type { Homework } from '../../../classroom/homework/homework.ts';
import { MAX_PASTE_LENGTH } from '../../../classroom/homework/payload.ts';
import type { Delivery, Intake, IntakeFault } from '../../client/intake.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf, isSameClass } from '../../client/open-class.ts';
import { download } from '../../platform/download.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { classTitle, t, wordClassRefusal } from './words.ts';

/** What a link or a file brought, for the class page that opens next. `own` is a child's own homework on this device. */
export const justOpened = signal<{ intake: Intake; own?: Homework; isNewClass?: boolean } | undefined>(undefined);

/** In the history's entry for a class's page, when the teacher came to paste hand-ins. */
export const FOR_HAND_INS = 'for-hand-ins';

const FAULTS_SHOWN = 40;

/** What became of each hand-in. It names nobody whose work was added, so the room may see it. */
export function IntakeResult({ intake, here }: { intake: Intake | undefined; here?: ClassEntry }) {
  const { deliveries = [], faults = [], unsaved } = intake ?? {};
  const news = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // It comes below the button that was pressed, which may be at the foot of the window.
    if (intake)
      (news.current?.parentElement?.querySelector('[role=alert]') ?? news.current)?.scrollIntoView({
        block: 'nearest',
      });
  }, [intake]);
  return (
    <>
      <div ref={news} role="status">
        {deliveries.map(({ into, arrivals }) => (
          <p key={addressOf(into)}>
            <b>{wordArrivals(arrivals)}</b>{' '}
            {!(here && isSameClass(into, here)) && (
              <a href={addressOf(into)}>{t('arrived.elsewhere', { name: classTitle(into) })}</a>
            )}
          </p>
        ))}
      </div>
      {faults.length > 0 && (
        <Notice role="alert">
          <ul>
            {faults.slice(0, FAULTS_SHOWN).map((fault, index) => (
              <li key={index}>{(fault.file ? `${fault.file}: ` : '') + wordFault(fault)}</li>
            ))}
            {faults.length > FAULTS_SHOWN && <li>{t('refused.more', { count: faults.length - FAULTS_SHOWN })}</li>}
          </ul>
          {unsaved && (
            <Button once onClick={() => download('one-hundred-hand-ins.txt', 'text/plain', unsaved)}>
              {t('unsaved.handIns')}
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}

function wordArrivals(arrivals: Delivery['arrivals']): string {
  const said = ARRIVALS.flatMap((kind) => {
    // One that waits for its child is stored too.
    const count = arrivals.filter((each) => each === kind || (kind === 'added' && each === 'waiting')).length;
    return count > 0 ? t(`arrived.${kind}`, { count }) : [];
  });
  return said.join(' ') || t('arrived.list');
}

function wordFault(fault: IntakeFault): string {
  if (fault.type === 'text')
    return t(`fault.${fault.fault}`, { millions: MAX_PASTE_LENGTH / 1e6, megabytes: MAX_CLASS_FILE_BYTES / 1e6 });
  if (fault.type === 'link') return t(`refused.${fault.fault}`, { name: fault.label || t('refused.unnamed') });
  return fault.reason === 'cannot-save'
    ? t(fault.file ? 'unsaved.file' : 'unsaved.pasted')
    : wordClassRefusal(fault.reason);
}
