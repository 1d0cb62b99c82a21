import { Row } from '../../ui/Layout.tsx';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeCode } from '../../../protocol/codes.ts';
import type { ClaimantView, OutsideView, PlayerView } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { useNewGame } from '../../board/use-new-game.tsx';
import type { ClassWork } from '../../client/class-work.ts';
import { asSeated, ensurePlayer } from '../../client/players.ts';
import { chosenSettings } from '../../client/settings.ts';
import { signInTo } from '../../client/tickets.ts';
import { common, nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import homeworkCss from '../../practice/homework/homework.module.css';
import { Button } from '../../ui/Button.tsx';
import { Panel, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { ClassHomework, HomeworkOffers, homeworkInAddress } from './ClassHomework.tsx';
import { OwnWork } from './OwnWork.tsx';
import css from './online.module.css';
import type { Act } from './use-act.ts';

// Each `Page` is keyed by its state, so that a change moves the focus to the new heading and is read out.

interface Props<View> {
  view: View;
  notices: ComponentChildren;
}

interface WaitingProps extends Props<PlayerView> {
  work: ClassWork;
  act: Act;
  notMe: ComponentChildren;
  isOffline: boolean;
}

/** A pupil with no table: before the teacher starts, between lessons, or marked away. */
export function PupilWaiting({ view, work, act, notices, notMe, isOffline }: WaitingProps) {
  // A child who comes in after a lesson has missed nothing that they need be told of.
  const stage = view.pupil?.absent ? 'absent' : view.phase === 'ended' && signInTo(view.code)?.played ? 'ended' : 'in';
  const [shown, setShown] = useState<typeof stage>(stage);
  useEffect(() => setShown(stage), [view.pupil?.absent, view.phase]);

  const opened = homeworkInAddress(work);
  if (opened) return <ClassHomework key={opened.homework.parts} {...opened} {...{ view, work, notices }} />;
  const hasHomework = work.homework.length > 0;
  return (
    <OwnWork view={view} work={work} notices={notices}>
      {(offer) => (
        <Page key={shown} title={t(isOffline && hasHomework ? 'pupil.offline' : `pupil.${shown}`)} width="narrow">
          {notices}
          <Badge player={view.me} small={hasHomework}>
            <Soft>{view.pupil?.className || t('pupil.class', { code: writeCode(view.code) })}</Soft>
            {(shown === 'absent' || !hasHomework) && <p>{t(`pupil.${shown}.next`)}</p>}
            {view.pupil?.absent && <Button onClick={() => act({ type: 'back' })}>{t('seat.back')}</Button>}
          </Badge>
          <HomeworkOffers view={view} work={work} />
          {offer}
          {notMe}
        </Page>
      )}
    </OwnWork>
  );
}

export function Claiming({ view, notices, onCancel }: Props<ClaimantView> & { onCancel(): void }) {
  return (
    <Page title={t('claim.asking', { kind: view.kind })} width="narrow">
      {notices}
      <Badge player={view.player}>
        <p>{t('claim.number', { kind: view.kind })}</p>
        <b class={css.number}>{view.number}</b>
      </Badge>
      <Button onClick={onCancel}>{common('cancel')}</Button>
    </Page>
  );
}

export function Outside({ view: { reason }, notices, onSignOut }: Props<OutsideView> & { onSignOut(): void }) {
  return (
    <Page key={reason} title={t(`outside.${reason}`)} width="narrow">
      {notices}
      <Panel>{t(`outside.${reason}.next`)}</Panel>
      <PlayAlone />
      {reason !== 'deleted' && reason !== 'removed' && <Button onClick={onSignOut}>{t('outside.again')}</Button>}
    </Page>
  );
}

/** A `small` one leaves room on a phone's screen for what comes under it. */
function Badge({ player, small, children }: { player: Player; small?: boolean; children: ComponentChildren }) {
  if (small) {
    return (
      <Row class={homeworkCss.greeting}>
        <Animal animal={player.animal} />
        <Stack gap={1}>
          <h2 translate={false}>{nameOf(player)}</h2>
          {children}
        </Stack>
      </Row>
    );
  }
  return (
    <Panel centred class={css.badge}>
      <Animal animal={player.animal} />
      <h2 translate={false}>{nameOf(player)}</h2>
      {children}
    </Panel>
  );
}

/** Starts a game as Home does, asking first if the device holds another child's unfinished one. */
function PlayAlone() {
  const [startGame, replaceDialog] = useNewGame();
  return (
    <>
      <Button look="gold" onClick={() => startGame([asSeated(ensurePlayer())], chosenSettings.value)}>
        {t('pupil.playAlone')}
      </Button>
      {replaceDialog}
    </>
  );
}
