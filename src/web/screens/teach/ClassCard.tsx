import type { ComponentChildren } from 'preact';
import type { ClassEntry } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { classTitle } from '../../teacher/class/words.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { t } from './words.ts';

interface Props {
  entry: ClassEntry;
  about: string | undefined;
  /** The main button's words, if they are not the usual ones. */
  action?: string;
  /** A button that matters more than the main one. */
  first?: ComponentChildren;
  children?: ComponentChildren;
}

/** One of the teacher's classes, of either kind. */
export function ClassCard({ entry, about, action = t('carryOn'), first, children }: Props) {
  return (
    <Panel as="li" gap={2}>
      <h3 translate={false}>{classTitle(entry)}</h3>
      {about && <Soft>{about}</Soft>}
      <Row fill gap={2}>
        {first}
        <LinkButton look={first ? undefined : 'primary'} href={addressOf(entry)}>
          {action}
        </LinkButton>
        <LinkButton href={addressOf(entry, 'report')}>{t('report')}</LinkButton>
        {children}
      </Row>
    </Panel>
  );
}
