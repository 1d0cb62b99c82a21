import { DIVISIONS, PRODUCTS } from '../../../arithmetic/facts.ts';
import { practiseNext, secureTables, standingIn } from '../../../learning/growth.ts';
import { progressIn, SKILLS } from '../../../learning/knowledge.ts';
import { PRACTICE_LENGTH } from '../../../learning/next-facts.ts';
import { nextGame } from '../../../learning/next-game.ts';
import type { ChildReport } from '../../../learning/report.ts';
import { CLASSIC, gameOf } from '../../../rules/games.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { today } from '../../client/players.ts';
import { listOf, writeDate } from '../../messages/catalogue.ts';
import { gameName, nameOf } from '../../messages/common.ts';
import { pierWords, showEquation } from '../../messages/numbers.ts';
import { FactChips, FactGrid } from '../../practice/FactGrid.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import css from './report.module.css';
import { t } from './words.ts';

interface Props {
  child: ChildReport;
}

/** One sheet of paper for a parent. The child will read it too, so it has no times, and nothing of any other child. */
export function ParentSheet({ child }: Props) {
  return (
    <Panel as="section" gap={4} class={css.sheet}>
      <Row>
        <Animal animal={child.player.animal} />
        <h2 class={css.title}>
          <Verbatim>{nameOf(child.player)}</Verbatim>
        </h2>
        <div>
          <Logo />
          <Soft>{writeDate(Date.now())}</Soft>
        </div>
      </Row>
      <Grid column="max(22rem, 40%)" gap={5} class={css.halves}>
        <Stack gap={5}>
          <Secure child={child} />
          <Next child={child} />
        </Stack>
        <Stack gap={2}>
          <h3>{t('child.grid')}</h3>
          <FactGrid knowledge={child.knowledge} />
          <Soft class={css.note}>{t('sheet.grid')}</Soft>
        </Stack>
      </Grid>
      <GameForHome child={child} />
    </Panel>
  );
}

function Sentences({ lines }: { lines: readonly (string | false | undefined)[] }) {
  return (
    <ul class={css.sentences}>
      {lines.filter(Boolean).map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}

const skillsThatAre = (standing: ReturnType<typeof standingIn>, child: ChildReport) =>
  SKILLS.filter((skill) => standingIn(child, skill) === standing).map((skill) => t(`sheet.skill.${skill}`));

function Secure({ child }: Props) {
  const { knowledge, tables } = child;
  const products = progressIn(PRODUCTS, knowledge);
  const divisions = progressIn(DIVISIONS, knowledge);
  const whole = secureTables(child);
  const hasMet = products.known + products.nearly > 0;
  const lines = [
    whole.length > 0 && t('sheet.whole', { count: whole.length, tables: listOf(whole.map(String)) }),
    hasMet && t('sheet.facts', products),
    hasMet &&
      tables.length > 0 &&
      t('child.tables', { tables: listOf(tables.map(String)), ...progressIn(PRODUCTS, knowledge, tables) }),
    divisions.known > 0 && t('sheet.divisions', divisions),
    ...skillsThatAre('secure', child).map((skill) => t('sheet.secure.skill', { skill })),
  ];
  return (
    <Stack gap={2}>
      <h3>{t('sheet.secure')}</h3>
      {lines.some(Boolean) ? <Sentences lines={lines} /> : <p>{t('sheet.secure.none')}</p>}
    </Stack>
  );
}

function Next({ child }: Props) {
  const facts = practiseNext(child, today()).slice(0, PRACTICE_LENGTH);
  return (
    <Stack gap={2}>
      <h3>{t('sheet.next')}</h3>
      <Sentences
        lines={[
          ...skillsThatAre('shaky', child).map((skill) => t('sheet.next.shaky', { skill })),
          ...[...skillsThatAre('growing', child), ...skillsThatAre('early', child)].map((skill) =>
            t('sheet.next.growing', { skill }),
          ),
          t(facts.length > 0 ? 'sheet.next.facts' : 'sheet.next.none'),
        ]}
      />
      <FactChips facts={facts} knowledge={child.knowledge} write={showEquation} />
    </Stack>
  );
}

/** Without dice or a Dealer, so that two can play. */
function GameForHome({ child }: Props) {
  // A game that the teacher chose is never overruled. The sheet's is the one that a child has until they do.
  const game = gameOf((child.game === CLASSIC.id && !child.gameSince && nextGame(child, child.game)) || child);
  const { kind, deal, table = 0 } = game;
  const { end } = pierWords(game);
  return (
    <Stack gap={2} class={css.home}>
      <h3>{t('sheet.game', { game: gameName(game) })}</h3>
      <ol>
        <li>{t('sheet.deck', { kind })}</li>
        <li>{`${t('sheet.deal', { deal })} ${t(`sheet.read.${kind}`, { table, example: table * 8 })}`}</li>
        <li>{t('sheet.hit', { deal, hits: Number.isFinite(game.hits) ? game.hits : 0 })}</li>
        <li>{t('sheet.win', { end })}</li>
      </ol>
    </Stack>
  );
}
