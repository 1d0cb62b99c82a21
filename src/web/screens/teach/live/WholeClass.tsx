import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type TeacherMove, undoMove } from '../../../../classroom/whole-class/hand.ts';
import { writeCode } from '../../../../protocol/codes.ts';
import type { ProjectorView } from '../../../../protocol/views.ts';
import type { RoomsHand, TeachersHand } from '../../../../protocol/whole-class.ts';
import { gameOf } from '../../../../rules/games.ts';
import { ChangeGame } from '../../../board/ChangeGame.tsx';
import { PlayingCard } from '../../../board/pieces/PlayingCard.tsx';
import { ChooseCards, Moves } from '../../../board/whole-class/Moves.tsx';
import { Stage } from '../../../board/whole-class/Stage.tsx';
import { scriptFor } from '../../../board/whole-class/script.ts';
import { t } from '../../../board/whole-class/words.ts';
import { invitationTo } from '../../../client/invitation.ts';
import { listOf } from '../../../messages/catalogue.ts';
import { byName, gameName, nameOf } from '../../../messages/common.ts';
import { Invite } from '../../../teacher/Invite.tsx';
import { Private } from '../../../teacher/Private.tsx';
import type { Give, Teaching } from '../../../teacher/teaching.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Panel, Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import css from './Projector.module.css';

interface Props {
  view: ProjectorView;
  game: RoomsHand;
  /** Without it, the screen only shows the game. */
  give: Give | undefined;
  children: ComponentChildren;
}

/** The whole-class game with devices, on the projector. */
export function ProjectedHand({ view, game: { hand, step, ...progress }, give, children }: Props) {
  const onMove = give && ((move: TeacherMove) => give({ type: 'whole-class', step, move }));
  return (
    <Stage
      hand={hand}
      progress={progress}
      paused={view.paused}
      onMove={onMove}
      invitation={!view.locked && <Invite code={view.code} projected />}
      between={onMove && <ChangeGame game={gameOf(hand)} onChange={(game) => onMove({ type: 'change-game', game })} />}
      joining={!view.locked && <JoinLate code={view.code} />}
    >
      {children}
    </Stage>
  );
}

/** Where to go and what to type. A tap shows it large, with its QR code. */
export function JoinLate({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  const invitation = invitationTo(code);
  return (
    <>
      <Button class={css.joinLate} onClick={() => setOpen(true)}>
        <span>{invitation && !invitation.noAddress ? t('late.at', { address: invitation.address }) : t('late')}</span>{' '}
        <strong>{t('code', { code: writeCode(code) })}</strong>
      </Button>
      {open && (
        <Dialog title={t('late')} wide onClose={() => setOpen(false)}>
          <div class={css.invite}>
            <Invite code={code} projected />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The same game in the teacher's own view: its buttons, and who is still working. */
export function HandControls({ view, game, give }: Teaching & { game: TeachersHand }) {
  const { hand, step, ready, of, working } = game;
  const names = byName(view.pupils.filter(({ player }) => working.includes(player.id))).map(({ player }) =>
    nameOf(player),
  );
  const pair =
    hand.phase === 'ready'
      ? []
      : (hand.phase === 'reading' || hand.phase === 'choosing' ? hand.pairs : hand.dealerPairs).at(-1);
  const onMove = (move: TeacherMove) => give({ type: 'whole-class', step, move });
  return (
    <Question name={`${step}`}>
      <Panel as="section" aria-label={t('title')}>
        <Row>
          {pair?.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
          <h2>{scriptFor(hand, true)[0]}</h2>
          <Tag>{gameName(gameOf(hand))}</Tag>
          <Tag gold>{t('readyCount', { ready, of })}</Tag>
        </Row>
        <Row fill>
          {undoMove(hand) && <Button onClick={() => onMove({ type: 'undo' })}>{t('move.undo')}</Button>}
          {hand.phase === 'ready' && (
            <ChangeGame game={gameOf(hand)} onChange={(game) => onMove({ type: 'change-game', game })} />
          )}
          <ChooseCards key={`cards ${step}`} hand={hand} onMove={onMove} />
          <Moves key={step} hand={hand} onMove={onMove} />
        </Row>
        {names.length > 0 && (
          <Private>
            <p>{t('working', { names: listOf(names) })}</p>
          </Private>
        )}
      </Panel>
    </Question>
  );
}
