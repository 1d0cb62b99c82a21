import { useState } from 'preact/hooks';
import { readFact, writeFacts } from '../../../arithmetic/fact-links.ts';
import { factKey, PRODUCTS, TABLES, timesTable } from '../../../arithmetic/facts.ts';
import { type Sum, writeSum } from '../../../arithmetic/sum.ts';
import { factsThatAre } from '../../../learning/knowledge.ts';
import { ChildSettingsForm } from '../../board/players/ChildSettingsForm.tsx';
import { PlayerTag } from '../../board/players/PlayerTag.tsx';
import { ADDING, type DevicePlayer, settingsOf, tallyOf } from '../../client/facts/child.ts';
import { changeSettings } from '../../client/players.ts';
import { prefer, preferences } from '../../platform/preferences.ts';
import { FactChips, FactGrid, StatusSign } from '../../practice/FactGrid.tsx';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Choices, Switch } from '../../ui/Choices.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './facts.module.css';
import { t } from './words.ts';

const LEARNING_SHOWN = 8;

/** One child's grid, with what to do next. */
export function ChildFacts({ child }: { child: DevicePlayer }) {
  const { knowledge } = child;
  const [right, tried] = tallyOf(child);
  const [addedRight, added] = tallyOf(child, ADDING);
  const nearly = factsThatAre('nearly', knowledge).length;
  const met = Object.keys(knowledge).flatMap((key) => readFact(key) ?? []);
  const learning = factsThatAre('learning', knowledge, met).filter(
    (fact) => fact.op === 'multiply' || knowledge[factKey(fact)]?.owed,
  );

  return (
    <div class={css.layout}>
      <Panel as="section">
        <PlayerTag />
        <h2>
          <StatusSign status="known" />{' '}
          {t('known', { known: factsThatAre('known', knowledge).length, all: PRODUCTS.length })}
        </h2>
        <p>{`${nearly > 0 ? t('nearly', { count: nearly }) : ''} ${t('how')}`}</p>
        {learning.length > 0 && <h3>{t('learningNow')}</h3>}
        {learning.length > 0 && <FactChips facts={learning.slice(0, LEARNING_SHOWN)} knowledge={knowledge} />}
        {learning.length > LEARNING_SHOWN && <p>{t('more', { count: learning.length - LEARNING_SHOWN })}</p>}
        <LinkButton look="primary" big href={routes.practise()}>
          {t('practise')}
        </LinkButton>
      </Panel>
      <Panel class={css.grid}>
        <FactGrid knowledge={knowledge} />
        <Soft>
          {[
            t('grid.key'),
            tried > 0 ? t('tally.all', { right, tried }) : '',
            added > 0 ? t('tally.adding', { right: addedRight, tried: added }) : '',
          ].join(' ')}
        </Soft>
      </Panel>
      <Panel gap={1}>
        <OneTable child={child} />
        <ChildChoices child={child} />
      </Panel>
    </div>
  );
}

/** A row of the grid in large type, with its counts. */
function OneTable({ child }: { child: DevicePlayer }) {
  const [table, setTable] = useState(0);
  function withCount(fact: Sum) {
    const [right, tried] = tallyOf(child, factKey(fact));
    return tried > 0 ? `${writeSum(fact)}: ${t('tally', { right, tried })}` : writeSum(fact);
  }
  return (
    <details>
      <summary>{t('oneTable')}</summary>
      <Stack>
        <Choices<number> legend={t('whichTable')} options={TABLES} value={table} label={String} onChange={setTable} />
        {table > 0 && (
          <>
            <LinkButton look="gold" href={routes.practise(writeFacts(timesTable(table)))}>
              {t('practiseTable', { table })}
            </LinkButton>
            <FactChips facts={timesTable(table)} knowledge={child.knowledge} write={withCount} />
          </>
        )}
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
