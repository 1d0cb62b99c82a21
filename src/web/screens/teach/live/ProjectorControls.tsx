import { routes } from '../../../routes.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import { ClassList } from '../ClassList.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

/** The next thing to do, and the way to everything else. The room sees these too, so they name nobody. */
export function ProjectorControls(teaching: Teaching) {
  const { view, channel } = teaching;
  const { code, phase, paused, claims } = view;
  const { give, refusal } = useOrders(channel);

  return (
    <>
      {phase !== 'playing' && <ClassList {...teaching} />}
      <LinkButton href={routes.teach(code, 'lesson')}>
        {t('teachersView')}
        {claims.length > 0 && <Tag gold>{t('claims', { count: claims.length })}</Tag>}
      </LinkButton>
      <Question name={paused ? 'paused' : phase}>
        <Row gap={2}>
          {phase === 'lobby' && <Button onClick={() => give({ type: 'start-whole-class' })}>{t('wholeClass')}</Button>}
          {phase === 'lobby' && (
            <Button look="primary" big onClick={() => give({ type: 'start' })}>
              {t('start')}
            </Button>
          )}
          {phase === 'playing' && (
            <Button look={paused ? 'primary' : 'gold'} onClick={() => give({ type: 'pause', paused: !paused })}>
              {t(paused ? 'resume' : 'pause')}
            </Button>
          )}
          {phase === 'ended' && (
            <>
              <Button onClick={() => give({ type: 'new-lesson' })}>{t('newLesson')}</Button>
              <LinkButton look="primary" href={routes.teach(code, 'report')}>
                {t('seeReport')}
              </LinkButton>
            </>
          )}
        </Row>
      </Question>
      {refusal}
    </>
  );
}
