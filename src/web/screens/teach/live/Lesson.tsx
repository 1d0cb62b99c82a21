import { clsx } from 'clsx';
import { enrolled } from '../../../../learning/roster.ts';
import { byName } from '../../../messages/common.ts';
import { routes } from '../../../routes.ts';
import { Invite } from '../../../teacher/Invite.tsx';
import { unbrokenName } from '../../../teacher/Named.tsx';
import { hasAnswered } from '../../../teacher/Private.tsx';
import { LinkButton } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Choices.tsx';
import { Grid, Panel, Row } from '../../../ui/Layout.tsx';
import { Verbatim } from '../../../ui/Text.tsx';
import css from './Lesson.module.css';
import { LessonControls } from './LessonControls.tsx';
import { TableCard } from './TableCard.tsx';
import type { Teaching } from './teaching.ts';
import { presentPupils } from './teaching.ts';
import { HandControls } from './WholeClass.tsx';
import { t } from './words.ts';

/** The teacher's own view of the room. While it is played, it takes the page's whole width. */
export function Lesson(teaching: Teaching) {
  const { view, give } = teaching;
  const isPlaying = view.phase === 'playing';
  const missing = byName(enrolled(view.pupils).filter(({ away }) => away)).map(({ player }) => unbrokenName(player));
  const isAnyoneHere = presentPupils(view).length > 0;
  return (
    <div class={clsx(css.lesson, isPlaying && css.playing)}>
      <Panel as="section" gap={2}>
        <LessonControls {...teaching} />
        {hasAnswered() && isAnyoneHere && missing.length > 0 && view.phase !== 'ended' && (
          <p>
            <b>{t('notHere')}</b> <Verbatim>{missing.join(', ')}</Verbatim>
          </p>
        )}
        <Row spread>
          <Switch label={t('lock')} on={view.locked} onChange={(locked) => give({ type: 'lock', locked })} />
          {!isPlaying && (
            <LinkButton look="quiet" href={routes.teach(view.code, 'key')}>
              {t('key.show')}
            </LinkButton>
          )}
        </Row>
        {view.phase === 'lobby' && (
          <details>
            <summary>{t('invite')}</summary>
            <Invite code={view.code} />
          </details>
        )}
      </Panel>
      {view.wholeClass && <HandControls {...teaching} game={view.wholeClass} />}
      {isPlaying && !view.wholeClass && hasAnswered() && (
        <Grid as="ul" column="17rem" aria-label={t('tables')}>
          {view.tables.map((table) => (
            <TableCard key={table.number} {...teaching} table={table} />
          ))}
        </Grid>
      )}
    </div>
  );
}
