import { useMemo } from 'preact/hooks';
import { adviceFor, beforeReading } from '../../../coach/advice.ts';
import type { Position } from '../../../coach/position.ts';
import { gameOf } from '../../../rules/games.ts';
import { seatToAct } from '../../../rules/play.ts';
import { inGame } from '../../messages/numbers.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { CoachSays } from './CoachSays.tsx';
import css from './coach.module.css';
import { choiceName, Numbers } from './Numbers.tsx';
import { Risk } from './Risk.tsx';
import { useOptions } from './use-options.ts';
import { t } from './words.ts';

interface Props {
  position: Position;
  /** Whether the reading may still be changed. */
  mayChange: boolean;
  open: boolean;
  onClose(): void;
}

/** It thinks, and draws its advice out of sight, before it is opened. */
export default function AskCoach({ position, mayChange, open, onClose }: Props) {
  const { round, aim } = position;
  const weighed = useOptions(mayChange ? [position, { ...position, round: beforeReading(round) }] : [position]);
  // It changes when another language's words arrive.
  const title = t('title');
  const [advice, says, risk] = useMemo(() => {
    const [moves, readings] = weighed ?? [];
    const found = moves && adviceFor(position, moves, readings);
    const { total } = round.hands[seatToAct(round)];
    const sum = found?.best ? choiceName(found.best.choice) : '';
    const words = found ? (
      <strong>{t(`advice.${found.say}`, { aim, sum, ...inGame(gameOf(round), { total }) })}</strong>
    ) : (
      t('thinking')
    );
    return [found, words, <Risk round={round} />];
  }, [weighed, title]);

  return (
    <Dialog title={title} aside={{ open, class: css.advice }} onClose={onClose}>
      <CoachSays>{says}</CoachSays>
      {risk}
      <Numbers position={position} options={advice?.options} best={advice?.best} withRisk outOfSight={!open} />
    </Dialog>
  );
}
