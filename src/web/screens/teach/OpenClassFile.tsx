import { useState } from 'preact/hooks';
import { classNamed } from '../../client/all-classes.ts';
import { beginBrowserClass } from '../../client/browser-classes.ts';
import { pickClassFiles } from '../../client/class-home.ts';
import type { Intake } from '../../client/intake.ts';
import { takeIn } from '../../client/intake.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { go } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { IntakeResult, justOpened } from '../../teacher/class/IntakeResult.tsx';
import { Button, type Looks } from '../../ui/Button.tsx';
import { t } from './words.ts';

/** Opens a class's file, or a file of hand-ins. Without `onOpen`, it then shows the class. */
export function OpenClassFile({ onOpen, ...looks }: Looks & { onOpen?(into: ClassEntry): void }) {
  const [intake, setIntake] = useState<Intake>();
  const [isBusy, setBusy] = useState(false);
  // One class for all that name none.
  const [id] = useState(newId);

  async function open() {
    const files = await pickClassFiles();
    setBusy(true);
    const taken = await takeIn(
      files,
      async (named) => (named && (await classNamed(named))) || beginBrowserClass(named ?? id),
    );
    setBusy(false);
    const [first] = taken.deliveries;
    // `onOpen` leads to no page that would say what went wrong with the other files.
    if (!first || (onOpen && taken.faults.length > 0)) return setIntake(taken);
    if (onOpen) return onOpen(first.into);
    justOpened.value = { intake: taken };
    go(addressOf(first.into));
  }

  return (
    <>
      <Button {...looks} aria-busy={isBusy} onClick={() => isBusy || open()}>
        {t(isBusy ? 'opening' : 'openFile')}
      </Button>
      {intake && <IntakeResult intake={intake} />}
    </>
  );
}
