import { useState } from 'preact/hooks';
import { writeFacts } from '../../../arithmetic/fact-links.ts';
import { DIVISIONS, factKey, isFactKey, isInTables, PRODUCTS, TABLES } from '../../../arithmetic/facts.ts';
import type { Sum } from '../../../arithmetic/sum.ts';
import { factsThatAre, progressIn } from '../../../learning/knowledge.ts';
import { sumsIn } from '../../../learning/progress.ts';
import { ChildSettingsForm } from '../../board/players/ChildSettingsForm.tsx';
import PlayerTag from '../../board/players/PlayerTag.tsx';
import { type DevicePlayer, settingsOf, tallyOf } from '../../client/facts/child.ts';
import { changeSettings } from '../../client/players.ts';
import { listOf } from '../../messages/catalogue.ts';
import { showSum } from '../../messages/numbers.ts';
import { prefer, preferences } from '../../platform/preferences.ts';
import type { GridOperation } from '../../practice/FactGrid.tsx';
import { FactChips, FactGrid, GRID_OPERATIONS, GRIDS, StatusSign } from '../../practice/FactGrid.tsx';
import { Skills } from '../../practice/Skills.tsx';
import { t as skillWords } from '../../practice/words.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Choices, Switch } from '../../ui/Choices.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './facts.module.css';
import { t } from './words.ts';

const LEARNING_SHOWN = 8;

/** One child's grids and skills, with what to do next. */
export function ChildFacts({ child }: { child: DevicePlayer }) {
  const { knowledge, tables = [] } = child;
  const [op, setOp] = useState<GridOperation>('multiply');
  const [right, tried] = tallyOf(child);
  const [addedRight, added] = tallyOf(child, 'add');
  const [products, divisions] = [progressIn(PRODUCTS, knowledge, tables), progressIn(DIVISIONS, knowledge, tables)];
  const best = products.known > 0 ? 'known' : products.nearly > 0 ? 'nearly' : 'new';
  const waiting = sumsIn(knowledge).filter(
    ({ fact, owed }) => isInTables(fact, tables) && (owed > 0 || isFactKey(factKey(fact))),
  );
  const learning = factsThatAre(
    'learning',
    knowledge,
    waiting.map(({ fact }) => fact),
  );

  return (
    <div class={css.layout}>
      <Panel as="section" gap={2}>
        <PlayerTag />
        <h2>
          <StatusSign status={best} /> {t('known', products)}
        </h2>
        <Bar {...products} />
        <p>
          {[
            tables.length > 0 ? t('inTables', { count: tables.length, tables: listOf(tables.map(String)) }) : '',
            products.known > 0 && products.nearly > 0 ? t('nearly', { count: products.nearly }) : '',
            t(best === 'nearly' ? 'how.nearly' : 'how'),
          ].join(' ')}
        </p>
        {divisions.known + divisions.nearly > 0 && (
          <>
            <h3>{t('divisions', { progress: t('known', divisions) })}</h3>
            <Bar {...divisions} />
          </>
        )}
        {learning.length > 0 && <h3>{t('learningNow')}</h3>}
        {learning.length > 0 && <FactChips facts={learning.slice(0, LEARNING_SHOWN)} knowledge={knowledge} />}
        {learning.length > LEARNING_SHOWN && <p>{t('more', { count: learning.length - LEARNING_SHOWN })}</p>}
        <LinkButton look="primary" big href={routes.practise()}>
          {t('practise')}
        </LinkButton>
      </Panel>

      <Panel class={css.grid} gap={2}>
        <Choices<GridOperation>
          class={css.which}
          legend={t('whichGrid')}
          options={GRID_OPERATIONS}
          value={op}
          label={(each) => t(`grid.${each}`)}
          onChange={setOp}
        />
        <FactGrid knowledge={knowledge} op={op} tables={tables} />
        <Soft>
          {[
            t(`grid.key.${op}`),
            tried > 0 ? t('tally.all', { right, tried }) : '',
            added > 0 ? t('tally.adding', { right: addedRight, tried: added }) : '',
          ].join(' ')}
        </Soft>
      </Panel>

      <Panel as="section" gap={1}>
        <h2>{skillWords('title')}</h2>
        <Skills knowledge={knowledge} />
      </Panel>

      <Panel gap={1} class={css.more}>
        <OneTable child={child} />
        <ChildChoices child={child} />
      </Panel>
    </div>
  );
}

/** The words beside it say the same. */
function Bar({ known, nearly, all }: ReturnType<typeof progressIn>) {
  return (
    <div class={css.bar} aria-hidden="true">
      <div style={{ width: `${(100 * known) / all}%` }} />
      <div style={{ width: `${(100 * nearly) / all}%` }} />
    </div>
  );
}

/** A row of each grid in large type, with its counts. */
function OneTable({ child }: { child: DevicePlayer }) {
  const [table, setTable] = useState(0);

  function withCount(fact: Sum) {
    const [right, tried] = tallyOf(child, factKey(fact));
    return tried > 0 ? `${showSum(fact)}: ${t('tally', { right, tried })}` : showSum(fact);
  }

  return (
    <details>
      <summary>{t('oneTable')}</summary>
      <Stack>
        <Choices<number> legend={t('whichTable')} options={TABLES} value={table} label={String} onChange={setTable} />
        {table > 0 &&
          GRID_OPERATIONS.map((op) => (
            <Stack key={op}>
              <LinkButton look="gold" href={routes.practise(writeFacts(GRIDS[op].row(table)))}>
                {t(`practiseTable.${op}`, { table })}
              </LinkButton>
              <FactChips facts={GRIDS[op].row(table)} knowledge={child.knowledge} write={withCount} />
            </Stack>
          ))}
      </Stack>
    </details>
  );
}

function ChildChoices({ child }: { child: DevicePlayer }) {
  return (
    <details>
      <summary>{t('choices')}</summary>
      <Stack>
        <ChildSettingsForm
          voice="child"
          settings={settingsOf(child)}
          onChange={(changes) => changeSettings(child.id, changes)}
        />
        <Switch label={t('readAloud')} on={!!preferences().readAloud} onChange={(on) => prefer({ readAloud: on })} />
      </Stack>
    </details>
  );
}
