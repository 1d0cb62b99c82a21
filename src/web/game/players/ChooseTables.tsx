import { TABLES } from '../../../arithmetic/facts.ts';
import styles from './facts.module.css';
import { t } from './words.ts';

type Table = (typeof TABLES)[number];

/** Which times tables to work on. None chosen means all of them. */
export function ChooseTables({
  tables = [],
  onChange,
}: {
  tables?: readonly number[];
  onChange(tables: Table[]): void;
}) {
  const toggle = (table: Table) => onChange(TABLES.filter((each) => tables.includes(each) !== (each === table)));
  return (
    <fieldset class={`choices ${styles.tables}`}>
      <legend>{t('tables')}</legend>
      <div>
        <label>
          <input type="checkbox" checked={tables.length === 0} onChange={() => onChange([])} />
          {t('tables.all')}
        </label>
        {TABLES.map((table) => (
          <label key={table}>
            <input type="checkbox" checked={tables.includes(table)} onChange={() => toggle(table)} />
            {table}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
