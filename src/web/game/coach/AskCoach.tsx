import { adviceFor } from '../../../coach/advice.ts';
import { seatToAct } from '../../../rules/play.ts';
import type { Round } from '../../../rules/round.ts';
import { Chances } from './Chances.tsx';
import { CoachSays } from './CoachSays.tsx';
import { Risk } from './Risk.tsx';
import { useOptions } from './use-options.ts';
import { t } from './words.ts';

export default function AskCoach({ round }: { round: Round }) {
  const [options] = useOptions([round]) ?? [];
  const { total } = round.hands[seatToAct(round)];
  return (
    <div class="ask-coach stack">
      <p>{t('situation', { total })}</p>
      <Risk round={round} />
      <CoachSays>
        {options ? <strong>{t(`advice.${adviceFor(round, options)}`, { total })}</strong> : t('thinking')}
      </CoachSays>
      {options && <Chances options={options} />}
    </div>
  );
}
