import { TABLES } from '../../../arithmetic/facts.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid } from '../../ui/Layout.tsx';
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
  const tile = (label: string, on: boolean, onClick: () => void) => (
    <Button key={label} aria-pressed={on} onClick={onClick}>
      {label}
      {on && <small aria-hidden="true">✓</small>}
    </Button>
  );
  return (
    <fieldset>
      <legend>{t('tables')}</legend>
      <Grid column="4.2rem" gap={2}>
        {tile(t('tables.all'), tables.length === 0, () => onChange([]))}
        {TABLES.map((table) => tile(`${table}`, tables.includes(table), () => toggle(table)))}
      </Grid>
    </fieldset>
  );
}
