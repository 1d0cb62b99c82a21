import { useState } from 'preact/hooks';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Tag } from '../../ui/Text.tsx';
import { mirrored } from './Private.tsx';
import type { Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

/** The next thing to do, and the way to everything else. The room sees these too, so they name nobody. */
export function ProjectorControls({ view, channel }: Teaching) {
  const { code, phase, paused, claims } = view;
  const { give, refusal } = useOrders(channel);
  const [wanted, setWanted] = useState<string>();
  const nothingToHide = view.lessons.length === 0 && view.pupils.every(({ help }) => help === view.help);

  function linkTo(tab: 'lesson' | 'report') {
    const path = routes.teach(code, tab);
    function askFirst(event: Event) {
      if (nothingToHide || mirrored.read() !== undefined) return;
      event.preventDefault();
      setWanted(path);
    }
    return { href: path, onClick: askFirst };
  }

  const answer = (seen: boolean) => () => {
    mirrored.write(seen);
    if (wanted) go(wanted);
  };

  return (
    <>
      <LinkButton {...linkTo('lesson')}>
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
              <LinkButton look="primary" {...linkTo('report')}>
                {t('seeReport')}
              </LinkButton>
            </>
          )}
        </Row>
      </Question>
      {refusal}
      {wanted && (
        <Dialog title={t('mirrored.ask')} onClose={() => setWanted(undefined)}>
          <Button look="gold" onClick={answer(true)}>
            {t('mirrored.yes')}
          </Button>
          <Button onClick={answer(false)}>{t('mirrored.no')}</Button>
        </Dialog>
      )}
    </>
  );
}
