import crab from '@twemoji/svg/1f980.svg';
import type { Deal } from '../../rules/cards.ts';
import type { Game } from '../../rules/games.ts';
import type { Reading } from '../../rules/readings.ts';
import { CARD_RULES, cardRule } from '../../rules/readings.ts';
import type { HouseRules } from '../../rules/round.ts';
import { keptCards } from '../../rules/round.ts';
import { common } from '../messages/common.ts';
import { lazy } from '../ui/lazy.tsx';
import css from './Board.module.css';
import { CardBack } from './pieces/PlayingCard.tsx';
import { t } from './words.ts';

const GameRule = lazy(() => import('./choosing/GameRule.tsx'), { optional: true });

interface Props {
  view: { game: Game; step: { type: string; pair?: Deal; reading?: Reading }; cardsLeft: number; settings: HouseRules };
}

/** What the rule sheet prints on its board: the deck's rectangle and the card rules. A crab minds the rule in use. */
export function Shore({ view: { game, step, cardsLeft, settings } }: Props) {
  const [a, b, unchosen] = step.pair ? keptCards({ cards: step.pair, reading: step.reading ?? null }) : [];
  const lit = a && b && !unchosen ? cardRule([a, b]) : undefined;
  return (
    <div class={css.shore}>
      <p class={css.deck} data-shuffling={step.type === 'deal' || undefined}>
        <CardBack />
        <span>
          <strong>{common('deck')}</strong> {t('cardsLeft', { count: cardsLeft })}
        </span>
      </p>
      {game.kind !== 'classic' && game.kind !== 'pick-two' ? (
        <p class={css.rules}>
          <GameRule kind={game.kind} table={game.table} />
        </p>
      ) : (
        <div class={css.rules}>
          <ul aria-label={t('cardRules')}>
            {CARD_RULES.map((rule) => (
              <li key={rule} aria-current={rule === lit || undefined}>
                <strong>{common(`rule.${rule}`)}</strong> {common(`rule.${rule}.how`)}
              </li>
            ))}
          </ul>
          <div class={css.crab} style={{ transform: `translateX(${lit ? CARD_RULES.indexOf(lit) * 100 : 300}%)` }}>
            <img src={crab} alt="" />
          </div>
        </div>
      )}
      {(settings.ties === 'dealer' || settings.dealerOver === 'both-win') && (
        <p class={css.house}>
          <strong>{t('house')}</strong> {settings.ties === 'dealer' && t('house.ties')}{' '}
          {settings.dealerOver === 'both-win' && t('house.dealerOver')}
        </p>
      )}
    </div>
  );
}
