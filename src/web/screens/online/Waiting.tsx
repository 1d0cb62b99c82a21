import type { ComponentChildren } from 'preact';
import { writeCode } from '../../../protocol/codes.ts';
import type { ClaimantView, OutsideView, PlayerView } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import { chosenSettings } from '../../client/settings.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/room/words.ts';
import { useNewGame } from '../../game/use-new-game.tsx';
import { common, nameOf } from '../../messages/common.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './online.module.css';

// Each `Page` is keyed by its state, so that a change moves the focus to the new heading and is read out.

interface Props<View> {
  view: View;
  notices: ComponentChildren;
}

/** A pupil with no table: before the teacher starts, and after the lesson. */
export function PupilWaiting({ view, notices, notMe }: Props<PlayerView> & { notMe: ComponentChildren }) {
  const ended = view.phase === 'ended';
  return (
    <Page key={view.phase} title={t(ended ? 'pupil.ended' : 'pupil.in')} width="narrow">
      {notices}
      <Badge player={view.me}>
        <p>{t(ended ? 'pupil.ended.next' : 'pupil.in.next')}</p>
        <Soft>{t('pupil.class', { code: writeCode(view.code) })}</Soft>
      </Badge>
      {ended && <PlayAlone animal={view.me.animal} />}
      {notMe}
    </Page>
  );
}

export function Claiming({ view, notices, onCancel }: Props<ClaimantView> & { onCancel(): void }) {
  return (
    <Page title={t('claim.asking')} width="narrow">
      {notices}
      <Badge player={view.player}>
        <p>{t('claim.number')}</p>
        <b class={css.number}>{view.number}</b>
      </Badge>
      <Button onClick={onCancel}>{common('cancel')}</Button>
    </Page>
  );
}

export function Outside({ view: { reason }, notices, onBackToDoor }: Props<OutsideView> & { onBackToDoor(): void }) {
  return (
    <Page key={reason} title={t(`outside.${reason}`)} width="narrow">
      {notices}
      <Panel>{t(`outside.${reason}.next`)}</Panel>
      <PlayAlone />
      {reason !== 'deleted' && reason !== 'removed' && <Button onClick={onBackToDoor}>{t('outside.again')}</Button>}
    </Page>
  );
}

function Badge({ player, children }: { player: Player; children: ComponentChildren }) {
  return (
    <Panel centred class={css.badge}>
      <Animal animal={player.animal} />
      <h2 translate={false}>{nameOf(player)}</h2>
      {children}
    </Panel>
  );
}

/** Starts a game as Home does, asking first if the device holds another child's unfinished one. */
function PlayAlone({ animal = 'fox' }: { animal?: Player['animal'] }) {
  const [startGame, replaceDialog] = useNewGame();
  return (
    <>
      <Button look="gold" onClick={() => startGame([{ id: newId(), animal }], chosenSettings.value)}>
        {t('pupil.playAlone')}
      </Button>
      {replaceDialog}
    </>
  );
}
