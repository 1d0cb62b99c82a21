import { writeFacts } from '../../../arithmetic/fact-links.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { t } from './words.ts';

/** Each child gets their own facts to learn. `facts` come first, for those who are still learning them. */
export function HomeworkLink({ facts, classId }: { facts?: Sum[]; classId: string }) {
  if (facts?.length === 0) return null;
  return (
    <Row data-screen-only>
      <LinkButton
        look="gold"
        href={`${routes['set-homework']({ class: classId, facts: facts && writeFacts(facts) })}&own`}
      >
        {t('setHomework')}
      </LinkButton>
    </Row>
  );
}
