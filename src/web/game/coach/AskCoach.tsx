import { adviceFor, beforeReading } from '../../../coach/advice.ts';
import { seatToAct } from '../../../rules/play.ts';
import type { Round } from '../../../rules/round.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Chances, choiceName } from './Chances.tsx';
import { CoachSays } from './CoachSays.tsx';
import { Risk } from './Risk.tsx';
import { useOptions } from './use-options.ts';
import { t } from './words.ts';

/** It starts thinking as soon as it is drawn, open or not. */
export default function AskCoach({ round, open, onClose }: { round: Round; open: boolean; onClose(): void }) {
  const [moves, readings] = useOptions([round, beforeReading(round)]) ?? [];
  if (!open) return null;
  const advice = moves && readings && adviceFor(round, moves, readings);
  const { total } = round.hands[seatToAct(round)];
  const sum = advice?.best ? choiceName(advice.best.choice) : '';
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <CoachSays>{advice ? <strong>{t(`advice.${advice.say}`, { total, sum })}</strong> : t('thinking')}</CoachSays>
      {advice && <Chances options={advice.options} best={advice.best} />}
      <p>{t('situation', { total })}</p>
      <Risk round={round} />
    </Dialog>
  );
}
