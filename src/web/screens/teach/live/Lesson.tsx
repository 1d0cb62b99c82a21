import { Invite } from '../../../teacher/Invite.tsx';
import { Grid, Panel } from '../../../ui/Layout.tsx';
import { KeyPanel } from './ClassSettings.tsx';
import { LessonControls } from './LessonControls.tsx';
import { Register } from '../Register.tsx';
import { TableCard } from './TableCard.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { HandControls } from './WholeClass.tsx';
import { t } from './words.ts';

/** The teacher's own view of the room. */
export function Lesson(teaching: Teaching) {
  const { view, channel, now } = teaching;
  const { give, refusal } = useOrders(channel);
  return (
    <>
      <LessonControls {...teaching} give={give} />
      {refusal}
      {view.wholeClass && <HandControls view={view} game={view.wholeClass} give={give} />}
      {view.phase === 'playing' && !view.wholeClass && (
        <Grid as="ul" column="17rem" aria-label={t('tables')}>
          {view.tables.map((table) => (
            <TableCard key={table.number} table={table} view={view} now={now} give={give} />
          ))}
        </Grid>
      )}
      <Register {...teaching} give={give} />
      {view.phase !== 'playing' && (
        <Grid column="28rem">
          <KeyPanel {...teaching} />
          {view.phase === 'lobby' && (
            <Panel>
              <Invite code={view.code} />
            </Panel>
          )}
        </Grid>
      )}
    </>
  );
}
