import { useState } from 'preact/hooks';
import { findHomework, packHomework } from '../../../classroom/homework/homework.ts';
import type { PayloadRefusal } from '../../../classroom/homework/payload.ts';
import { readSlipCode } from '../../../classroom/homework/slip-code.ts';
import { assignments, homeworkSource } from '../../client/assignments.ts';
import { moveSource, ownerOf } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { t, titleOf } from '../../messages/homework.ts';
import { go } from '../../platform/location.ts';
import { ClassHomeworkLinks } from '../../practice/homework/ClassHomeworkLinks.tsx';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice, Panel } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { PasteBox, type Pasted } from '../../ui/PasteBox.tsx';

/** With no link, or a broken one: the homework begun on this device, and a place to paste another. */
export function OpenHomework({ fault: linkFault }: { fault: PayloadRefusal['fault'] | undefined }) {
  const [fault = linkFault, setFault] = useState<PayloadRefusal['fault'] | 'none' | 'mistyped'>();
  const begun = (assignments() ?? []).flatMap((assignment) => {
    const child = ownerOf(homeworkSource(assignment));
    return child ? [{ ...assignment, child, source: homeworkSource(assignment) }] : [];
  });

  function take([source]: Pasted[]): boolean {
    const text = source?.text ?? '';
    const linked = findHomework(text);
    const found = linked ? (linked.ok ? linked.homework : linked.fault) : (readSlipCode(text) ?? 'none');
    if (typeof found === 'string') setFault(found);
    else go(routes.homework(packHomework(found)));
    return typeof found !== 'string';
  }

  return (
    <Page title={t('title')} width="narrow">
      {fault && <Notice role="alert">{t(`fault.${fault}`)}</Notice>}
      <ClassHomeworkLinks />
      <Panel>
        <PasteBox label={t('paste')} action={t('paste.open')} onTake={take} />
      </Panel>
      {begun.length > 0 && (
        <Panel as="section">
          <h2>{t('begun')}</h2>
          {begun.map(({ id, child, homework, source }) => (
            <LinkButton
              key={id}
              href={routes.homework(packHomework(homework))}
              onClick={() => moveSource(source, child.id)}
            >
              {`${nameOf(child)}: ${titleOf(homework)}`}
            </LinkButton>
          ))}
        </Panel>
      )}
    </Page>
  );
}
