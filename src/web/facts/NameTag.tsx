import { nameOf } from '../messages/common.ts';
import { Animal } from '../parts/Animal.tsx';
import { Button } from '../parts/Button.tsx';
import { Question } from '../parts/Question.tsx';
import { AT_PRACTICE, seenAt } from './presence.ts';
import type { KeptChild } from './register.ts';
import { t } from './words.ts';

/** Shows who is being credited, and lets the next child say that it is not them. */
export function NameTag({ child }: { child: KeptChild }) {
  return (
    <Question name={child.id} class="facts-tag desk-beside">
      <Animal animal={child.animal} />
      <strong tabIndex={-1} data-focus>
        {nameOf(child)}
      </strong>
      <Button class="quiet" onClick={() => seenAt(AT_PRACTICE, undefined)}>
        {t('notMe')}
      </Button>
    </Question>
  );
}
