import type { ComponentChildren } from 'preact';
import { movesIn, obviousMove, undoMove } from '../../../../classroom/whole-class/hand.ts';
import { writeCode } from '../../../../protocol/codes.ts';
import type { ProjectorView } from '../../../../protocol/views.ts';
import type { RoomsHand, TeachersHand } from '../../../../protocol/whole-class.ts';
import { PlayingCard } from '../../../board/pieces/PlayingCard.tsx';
import { Stage } from '../../../board/whole-class/Stage.tsx';
import { scriptFor, wordMove } from '../../../board/whole-class/script.ts';
import { t } from '../../../board/whole-class/words.ts';
import { listOf } from '../../../messages/catalogue.ts';
import { byName, nameOf } from '../../../messages/common.ts';
import { Private } from '../../../teacher/Private.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Panel, Row } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import type { Give, Teaching } from './teaching.ts';

interface Props {
  view: ProjectorView;
  game: RoomsHand;
  /** Without it, the screen only shows the game. */
  give: Give | undefined;
  children: ComponentChildren;
}

/** The whole-class game with devices, on the projector. */
export function ProjectedHand({ view, game: { hand, step, ...progress }, give, children }: Props) {
  return (
    <Stage hand={hand} progress={progress} onMove={give && ((move) => give({ type: 'whole-class', step, move }))}>
      {!view.locked && <Tag>{t('code', { code: writeCode(view.code) })}</Tag>}
      {children}
    </Stage>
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
  const moves = [...(undoMove(hand) ? [{ type: 'undo' } as const] : []), ...movesIn(hand)];
  return (
    <Question name={`${step}`}>
      <Panel as="section" aria-label={t('title')}>
        <Row>
          {pair?.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
          <h2>{scriptFor(hand, true)[0]}</h2>
          <Tag gold>{t('readyCount', { ready, of })}</Tag>
        </Row>
        <Row fill>
          {moves
            .filter(({ type }) => type !== 'all-over')
            .map((move) => (
              <Button
                key={wordMove(move)}
                look={wordMove(move) === wordMove(obviousMove(hand)) ? 'primary' : undefined}
                onClick={() => give({ type: 'whole-class', step, move })}
              >
                {wordMove(move)}
              </Button>
            ))}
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
