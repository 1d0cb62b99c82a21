import { writeEquation } from '../../../arithmetic/sum.ts';
import type { Deal } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf, type Game } from '../../../rules/games.ts';
import { CARD_RULES, cardRule } from '../../../rules/readings.ts';
import { common, gameName } from '../../messages/common.ts';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { Die } from '../pieces/Die.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import css from './HowToPlay.module.css';
import { t } from './words.ts';

const EXAMPLES: Record<Game['kind'], Deal[]> = {
  classic: [
    ['10C', '9D'],
    ['KS', 'QH'],
    ['KD', '4C'],
    ['AS', '9H'],
  ],
  table: [
    ['8H', '3S'],
    ['AS', 'QH'],
  ],
  'pick-two': [
    ['4H', '7S', '9D'],
    ['KD', '4C', '6H'],
  ],
};

const WAYS_TO_WIN = ['over', 'bothOver', 'dealerOver', 'closest'] as const;
const RULINGS = ['hit', 'change', 'faceUp', 'line', 'end', 'bothOver', 'oneOver', 'tie', 'dice', 'match'] as const;

export default function HowToPlay({ game }: { game: Game }) {
  const words = { ...game.pier, kind: game.kind, table: game.table ?? 0, deal: game.deal };
  const isOurs = game !== CLASSIC;
  const say = (key: Parameters<typeof t>[0]) => t(key, words);
  return (
    <Stack class={css.rules}>
      <Notice centred class={css.goal}>
        {say('goal')}
      </Notice>
      <Soft>{isOurs ? t('ours', { ...words, game: gameName(game) }) : t('inventors')}</Soft>
      <Stack as="ol" gap={4}>
        <Stack as="li" gap={2}>
          <Row as="h3" gap={2}>
            1. {t('seats')} <Die face={6} /> <Die face={3} />
          </Row>
          <p>{t('seats.how')}</p>
        </Stack>
        <Stack as="li" gap={2}>
          <Row as="h3" gap={2}>
            2. {say(`cards.${game.kind}`)} {isOurs && <Tag>{t('ourRule')}</Tag>}
          </Row>
          <p>{say(`cards.${game.kind}.how`)}</p>
          {game.kind === 'pick-two' && (
            <ul>
              {CARD_RULES.map((rule) => (
                <li key={rule}>
                  <b>{common(`rule.${rule}`)}:</b> {common(`rule.${rule}.how`)}
                </li>
              ))}
            </ul>
          )}
          <Grid column="19rem">
            {EXAMPLES[game.kind].map((cards) => (
              <Example key={cards[0]} game={game} cards={cards} />
            ))}
          </Grid>
          {isOurs && <p>{say('once')}</p>}
        </Stack>
        <Stack as="li" gap={2}>
          <h3>3. {t('turn')}</h3>
          <p>{say('turn.how')}</p>
          <p>
            <strong>{say('turn.dealer')}</strong>
          </p>
        </Stack>
        <Stack as="li" gap={2}>
          <h3>4. {t('win')}</h3>
          <ul>
            {WAYS_TO_WIN.map((way) => (
              <li key={way}>{say(`win.${way}`)}</li>
            ))}
          </ul>
        </Stack>
      </Stack>
      <Panel as="section">
        <h3>{t('rulings')}</h3>
        <Soft>{t('rulings.why')}</Soft>
        <Grid as="ul" column="18rem">
          {RULINGS.filter((ruling) => !isOurs || ruling !== 'change').map((ruling) => (
            <li key={ruling}>
              <b>{t(`${ruling}.q`, words)}</b>
              <div>
                {t(`${ruling}.a`, words)}
                {ruling === 'hit' && !game.table && <p translate={false}>(7 × 8) + (10 + 5) = 71</p>}
              </div>
            </li>
          ))}
        </Grid>
      </Panel>
    </Stack>
  );
}

function Example({ game, cards }: { game: Game; cards: Deal }) {
  const rule = game === CLASSIC && cardRule(cards);
  return (
    <Panel>
      <Row>
        <Row gap={1}>
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </Row>
        <div class={css.example}>
          {rule && <strong>{common(`rule.${rule}`)}</strong>}
          <p>{rule ? common(`rule.${rule}.how`) : t('oneOf')}</p>
          <Row gap={2} translate={false}>
            {choicesOf(game, cards).map((reading) => (
              <Tag key={reading.value}>{writeEquation(reading)}</Tag>
            ))}
          </Row>
        </div>
      </Row>
    </Panel>
  );
}
