import './who-is-it.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ANIMALS, type Player } from '../../../table/players.ts';
import { addChild, register } from '../../client/facts/kept.ts';
import { language } from '../../messages/catalogue.ts';
import { common, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Question.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { type Who, WhoFields } from './WhoFields.tsx';
import { t } from './words.ts';

interface Props {
  question: string;
  /** Who a new child starts as. */
  suggested?: Pick<Player, 'animal' | 'name'>;
  onPick(childId: string): void;
  /** Another way on. */
  children?: ComponentChildren;
}

/** Asks which of this device's children is here, or makes a new one. Nobody is picked beforehand. */
export function WhoIsIt({ question, suggested, onPick, children: otherWay }: Props) {
  const children = [...register().children].sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), language.value, { numeric: true }),
  );
  const [isNew, setIsNew] = useState(false);
  const [who, setWho] = useState<Who>({
    animal: suggested?.animal ?? ANIMALS.find((free) => children.every(({ animal }) => animal !== free)) ?? 'fox',
    name: suggested?.name ?? '',
  });
  const adding = isNew || children.length === 0;

  return (
    <Question name={`${question} ${adding}`} class="stack">
      <h2 tabIndex={-1} data-focus>
        {question}
      </h2>
      {adding ? (
        <form
          class="stack who-new"
          onSubmit={(event) => {
            event.preventDefault();
            setIsNew(false);
            onPick(addChild(who));
          }}
        >
          <WhoFields who={who} onChange={setWho} />
          <p class="soft">{t('staysHere')}</p>
          <div class="button-row">
            {children.length > 0 && <Button onClick={() => setIsNew(false)}>{common('cancel')}</Button>}
            <Button type="submit" class="primary">
              {t('thatsMe')}
            </Button>
          </div>
        </form>
      ) : (
        <div class="who-tiles">
          {children.map((child) => (
            <Button key={child.id} onClick={() => onPick(child.id)}>
              <Animal animal={child.animal} />
              {nameOf(child)}
            </Button>
          ))}
          <Button class="who-plus" onClick={() => setIsNew(true)}>
            <span aria-hidden="true">+</span>
            {t('someoneNew')}
          </Button>
        </div>
      )}
      {otherWay}
    </Question>
  );
}
