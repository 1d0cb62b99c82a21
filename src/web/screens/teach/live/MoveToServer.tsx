import { useState } from 'preact/hooks';
import type { Reason } from '../../../../protocol/refusals.ts';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import { moveToServer, serverEntry } from '../../../client/all-classes.ts';
import { keptClasses } from '../../../client/classes.ts';
import { classTitle, wordClassRefusal } from '../../../teacher/class/words.ts';
import { Button } from '../../../ui/Button.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Layout.tsx';
import { Soft } from '../../../ui/Text.tsx';
import { useNewServerClass } from './OpenClassButton.tsx';
import { t } from './words.ts';

/** Moves a browser's class to a class on the server. Once it has gone, its page follows it. */
export default function MoveToServer({ id }: { id: string }) {
  const { make, state } = useNewServerClass();
  // One that is made here stays "a new class" for a second try.
  const [classes] = useState(keptClasses);
  const [code, setCode] = useState(classes.some((each) => each.code === id) ? id : '');
  const [stage, setStage] = useState<'moving' | Reason>();

  async function move() {
    setStage('moving');
    const existing = classes.find((each) => each.code === code);
    const to = existing ? { ok: true as const, ...existing } : await make();
    const reply = to.ok ? await moveToServer(id, to, !existing) : to;
    if (!reply.ok) setStage(reply.reason);
  }

  return (
    <>
      {classes.length > 0 && (
        <Field label={t('move.where')}>
          <select value={code} onChange={(event) => setCode(event.currentTarget.value)}>
            <option value="">{t('move.new')}</option>
            {classes.map((each) => (
              <option key={each.code} value={each.code} translate={false}>
                {classTitle(serverEntry(each))}
              </option>
            ))}
          </select>
        </Field>
      )}
      {code && <Soft>{t('move.existing')}</Soft>}
      <LinkNotice {...state} />
      {stage && stage !== 'moving' && <Notice role="alert">{`${wordClassRefusal(stage)} ${t('move.kept')}`}</Notice>}
      <Button look="primary" big disabled={stage === 'moving'} onClick={move}>
        {t(stage === 'moving' ? 'move.moving' : 'move')}
      </Button>
    </>
  );
}
