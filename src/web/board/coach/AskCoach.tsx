import { useMemo } from 'preact/hooks';
import { adviceFor, beforeReading } from '../../../coach/advice.ts';
import { seatToAct } from '../../../rules/play.ts';
import type { Round } from '../../../rules/round.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Chances, choiceName } from './Chances.tsx';
import { CoachSays } from './CoachSays.tsx';
import css from './coach.module.css';
import { Risk } from './Risk.tsx';
import { useOptions } from './use-options.ts';
import { t } from './words.ts';

/** It thinks, and draws its advice out of sight, before it is opened. */
export default function AskCoach({ round, open, onClose }: { round: Round; open: boolean; onClose(): void }) {
  const weighed = useOptions([round, beforeReading(round)]);
  // It changes when another language's words arrive.
  const title = t('title');
  const [says, reasons] = useMemo(() => {
    const [moves, readings] = weighed ?? [];
    const advice = moves && readings && adviceFor(round, moves, readings);
    const { total } = round.hands[seatToAct(round)];
    const sum = advice?.best ? choiceName(advice.best.choice) : '';
    return [
      advice ? <strong>{t(`advice.${advice.say}`, { total, sum })}</strong> : t('thinking'),
      <>
        {advice && <Chances options={advice.options} best={advice.best} />}
        <p>{t('situation', { total })}</p>
        <Risk round={round} />
      </>,
    ];
  }, [round, weighed, title]);
  return (
    <Dialog title={title} aside={{ open, class: css.advice }} onClose={onClose}>
      <CoachSays>{says}</CoachSays>
      {reasons}
    </Dialog>
  );
}
