import { enrolled } from '../../../../learning/roster.ts';
import type { OpenClass } from '../../../client/open-class.ts';
import { byName } from '../../../messages/common.ts';
import { routes } from '../../../routes.ts';
import { Invite } from '../../../teacher/Invite.tsx';
import { NextLesson } from '../../../teacher/lessons/NextLesson.tsx';
import { unbrokenName } from '../../../teacher/Named.tsx';
import { hasAnswered } from '../../../teacher/Private.tsx';
import { SomeNames } from '../../../teacher/SomeNames.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { presentPupils } from '../../../teacher/teaching.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Choices.tsx';
import { Grid, Panel, Row, Stack } from '../../../ui/Layout.tsx';
import css from './Session.module.css';
import { SessionControls } from './SessionControls.tsx';
import { TableCard } from './TableCard.tsx';
import { HandControls } from './WholeClass.tsx';
import { t } from './words.ts';

/** The teacher's own view of the room: the next lesson, or the session while it is played, at the page's whole width. */
export function Session({ open, ...teaching }: Teaching & { open: OpenClass }) {
  const { view } = teaching;
  if (view.phase !== 'playing') {
    const isInUse = presentPupils(view).length > 0 || view.locked || view.phase === 'ended';
    return (
      <NextLesson open={open} course={view.course} isMain={!isInUse}>
        {isInUse && (
          <Stack gap={2} class={css.room}>
            <Room {...teaching} />
          </Stack>
        )}
        {/* Until the class has played, its teacher may not have kept the key or sent out the link. */}
        {view.lessons.length === 0 && (
          <>
            <details>
              <summary>{t('invite')}</summary>
              <Invite code={view.code} />
            </details>
            <Row>
              <LinkButton look="quiet" href={routes.teach(view.code, 'key')}>
                {t('key.show')}
              </LinkButton>
            </Row>
          </>
        )}
      </NextLesson>
    );
  }
  return (
    <div class={css.playing}>
      <Panel as="section" gap={2}>
        <Room {...teaching} />
      </Panel>
      {view.wholeClass && <HandControls {...teaching} game={view.wholeClass} />}
      {!view.wholeClass && hasAnswered() && (
        <Grid as="ul" column="17rem" aria-label={t('tables')}>
          {view.tables.map((table) => (
            <TableCard key={table.number} {...teaching} table={table} />
          ))}
        </Grid>
      )}
    </div>
  );
}

function Room(teaching: Teaching) {
  const { view, give } = teaching;
  const missing = byName(enrolled(view.pupils).filter(({ away }) => away)).map(({ player }) => unbrokenName(player));
  return (
    <>
      <SessionControls {...teaching} />
      {hasAnswered() && presentPupils(view).length > 0 && missing.length > 0 && view.phase !== 'ended' && (
        <p>
          <b>{t('notHere')}</b> <SomeNames names={missing} />
        </p>
      )}
      {(view.phase !== 'ended' || view.locked) && (
        <Switch label={t('lock')} on={view.locked} onChange={(locked) => give({ type: 'lock', locked })} />
      )}
    </>
  );
}
