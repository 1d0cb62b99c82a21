import { useState } from 'preact/hooks';
import { factKey, PRODUCTS, TABLES, timesTable, writeFacts } from '../../../arithmetic/facts.ts';
import { ADDING, isOwed, owedFacts, type Progress, tallyOf, wholeTally } from '../../../arithmetic/progress.ts';
import { writeSum } from '../../../arithmetic/sum.ts';
import { t } from '../../game/players/words.ts';
import { routes } from '../../routes.ts';
import { Choices } from '../../ui/Choices.tsx';
import { FactGrid, FactTile } from './FactGrid.tsx';
import { Mark } from './Mark.tsx';

const OWED_SHOWN = 8;

/** One child's grid, with what to do next. */
export function ChildFacts({ progress }: { progress: Progress }) {
  const [right, tried] = wholeTally(progress);
  const [addedRight, added] = tallyOf(progress, ADDING);
  const stars = PRODUCTS.filter((fact) => tallyOf(progress, factKey(fact))[1] > 0 && !isOwed(progress, fact)).length;
  const owed = owedFacts(progress);

  return (
    <div class="facts-layout">
      <section class="panel stack facts-next">
        <h2 class="facts-stars">
          <Mark standing="known" />
          {t('stars', { stars, all: PRODUCTS.length })}
        </h2>
        <p>
          {tried === 0 ? t('nothingYet') : t('tally.all', { right, tried })}
          {added > 0 && <span class="soft"> {t('tally.adding', { right: addedRight, tried: added })}</span>}
        </p>
        {owed.length > 0 && (
          <ul class="facts-chips" aria-label={t('owed')}>
            {owed.slice(0, OWED_SHOWN).map((fact) => (
              <li key={factKey(fact)} class="owed">
                <Mark standing="owed" />
                {writeSum(fact)}
              </li>
            ))}
            {owed.length > OWED_SHOWN && <li>{t('more', { count: owed.length - OWED_SHOWN })}</li>}
          </ul>
        )}
        <a class="button primary big" href={routes.practise()}>
          {t('practise')}
        </a>
      </section>
      <div class="panel stack facts-board">
        <FactGrid progress={progress} />
      </div>
      <OneTable progress={progress} />
    </div>
  );
}

/** A row of the grid in large type. */
function OneTable({ progress }: { progress: Progress }) {
  const [table, setTable] = useState(0);
  return (
    <div class="panel stack facts-one">
      <Choices<number> legend={t('oneTable')} options={TABLES} value={table} label={String} onChange={setTable} />
      {table > 0 && (
        <>
          <a class="button gold" href={routes.practise(writeFacts(timesTable(table)))}>
            {t('practiseTable', { table })}
          </a>
          <ul>
            {timesTable(table).map((fact) => (
              <li key={fact.right}>
                {writeSum(fact)}
                <FactTile progress={progress} fact={fact} />
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
