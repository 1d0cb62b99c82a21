import { AT_PRACTICE, seenAt } from '../../client/facts/presence.ts';
import type { KeptChild } from '../../client/facts/register.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/players/words.ts';
import { nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Question.tsx';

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
