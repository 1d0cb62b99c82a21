import type { Deal, Pair } from '../../../rules/cards.ts';
import { CLASSIC, choicesOf, type Game } from '../../../rules/games.ts';
import { CARD_RULES, type CardRule } from '../../../rules/readings.ts';
import { common } from '../../messages/common.ts';
import { showEquation, showSum } from '../../messages/numbers.ts';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { Die } from '../pieces/Die.tsx';
import { HitOrStay } from '../pieces/HitOrStay.tsx';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { type Example, exampleTurn, ownExamples, pairExamples, ruleWords } from './examples.ts';
import css from './HowToPlay.module.css';
import { t } from './words.ts';

const SHEET_PAIRS: Record<CardRule, Pair> = {
  numbers: ['10C', '9D'],
  faces: ['KS', 'QH'],
  'face-and-number': ['KD', '4C'],
  ace: ['AS', '9H'],
};
const TABLE_DEALS: Deal[] = [
  ['8H', '3S'],
  ['AS', 'QH'],
];
const PICK_TWO_DEALS: Deal[] = [
  ['4H', '7S', '9D'],
  ['KD', '4C', '6H'],
];

function examplesOf(game: Game): Example[] {
  if (game === CLASSIC) return pairExamples(SHEET_PAIRS);
  const deals = game.table ? TABLE_DEALS : PICK_TWO_DEALS;
  return ownExamples(game) ?? deals.map((cards) => ({ how: t('oneOf'), cards, sums: choicesOf(game, cards) }));
}

const WAYS_TO_WIN = ['over', 'bothOver', 'dealerOver', 'closest'] as const;
const RULINGS = ['hit', 'change', 'faceUp', 'line', 'end', 'bothOver', 'oneOver', 'tie', 'dice', 'match'] as const;

export default function HowToPlay({ game }: { game: Game }) {
  const words = ruleWords(game);
  const isOurs = game !== CLASSIC;
  const say = (key: Parameters<typeof t>[0]) => t(key, words);
  return (
    <Stack class={css.rules}>
      <Notice centred class={css.goal}>
        {say('goal')}
      </Notice>
      <Soft>{isOurs ? say('ours') : t('inventors')}</Soft>
      <Stack as="ol" gap={4}>
        <Stack as="li" gap={2}>
          <Row as="h3" gap={2}>
            1. {t('seats')}{' '}
            <span class={css.dice}>
              <Die face={6} /> <Die face={3} />
            </span>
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
            {examplesOf(game).map((example) => (
              <Worked key={example.cards.join()} {...example} />
            ))}
          </Grid>
          {isOurs && <p>{say('once')}</p>}
        </Stack>
        <Stack as="li" gap={2}>
          <h3>3. {t('turn')}</h3>
          <Row gap={2} class={css.choices}>
            <Tag gold>
              <HitOrStay choice="hit" />
            </Tag>
            <Tag>
              <HitOrStay choice="stay" />
            </Tag>
          </Row>
          <p>{say('turn.how')}</p>
          <p>
            <strong>{say('turn.dealer')}</strong>
          </p>
          {words.limit > 0 && (
            <p>
              <Tag>{t('ourRule')}</Tag> {say('turn.limit')}
            </p>
          )}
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
                {ruling === 'hit' && <p translate={false}>{exampleTurn(game).line}</p>}
              </div>
            </li>
          ))}
        </Grid>
      </Panel>
    </Stack>
  );
}

function Worked({ name, how, cards, sums, barred }: Example) {
  return (
    <Panel>
      <Row>
        <Row gap={1} class={cards.length > 2 ? css.three : undefined}>
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </Row>
        <div class={css.example}>
          {name && <strong>{name}</strong>}
          <p>{how}</p>
          <Row gap={2} translate={false}>
            {sums.map((sum) => (
              <Tag key={showSum(sum)}>{barred ? showSum(sum) : showEquation(sum)}</Tag>
            ))}
          </Row>
        </div>
      </Row>
    </Panel>
  );
}
