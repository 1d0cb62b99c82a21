import { writeFacts } from '../../../arithmetic/fact-links.ts';
import { type Island, STARS, starsAt } from '../../../coach/voyage.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { factsAt } from '../../client/voyage.ts';
import { listOf } from '../../messages/catalogue.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { VisuallyHidden } from '../../ui/Text.tsx';
import { t } from './island-words.ts';
import { StarSign } from './StarSign.tsx';
import css from './voyage.module.css';

/** An island's three stars: which a child has, and what the others ask for. */
export function StarList({ island, child }: { island: Island; child: DevicePlayer | undefined }) {
  const earned = starsAt(child?.stars ?? [], island);
  const { all, known, nearly } = factsAt(island, child?.knowledge ?? {});
  const { tables, forgives } = island;
  const wanted = {
    played: '',
    facts: t('facts.progress', { known: known.length, all: all.length, nearly: nearly.length }),
    choices: t('choices.rule', { forgives }),
  };
  return (
    <ul class={css.list}>
      {STARS.map((star, place) => {
        const has = earned.includes(star);
        return (
          <li key={star} style={{ '--place': place }}>
            <StarSign earned={has} />
            <p>
              <VisuallyHidden>{t(has ? 'star.earned' : 'star.waiting')} </VisuallyHidden>
              {t(`star.${star}`, { tables: listOf(tables.map(String)), count: tables.length })}{' '}
              {!has && <small>{wanted[star]}</small>}
            </p>
            {star === 'facts' && !has && (
              <LinkButton href={routes.practise(writeFacts(all.filter((fact) => !known.includes(fact))))}>
                {t('facts.practise')}
              </LinkButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
