import { hiddenEnd, MARKS, type ReviewedChoice } from '../../../coach/review.ts';
import { gameOf } from '../../../rules/games.ts';
import type { Round, Seat } from '../../../rules/round.ts';
import { nameOf } from '../../messages/common.ts';
import { pierWords } from '../../messages/numbers.ts';
import { Notice, Stack } from '../../ui/Layout.tsx';
import { CoachSays } from '../coach/CoachSays.tsx';
import { MarkSign } from './MarkSign.tsx';
import { Piers, type Seated } from './Piers.tsx';
import { readingsOf, writeHand } from './story.ts';
import { t } from './words.ts';

interface Props {
  round: Round;
  choices: readonly ReviewedChoice[];
  seats: readonly Seat[];
  seated: Seated;
}

export function Summary({ round, choices, seats, seated }: Props) {
  return (
    <>
      <Piers round={round} seated={seated} />
      <Stack>
        <CoachSays>{t('moral')}</CoachSays>
        {seats.map((seat) => {
          const made = choices.filter((choice) => choice.seat === seat);
          return (
            <Stack as="section" gap={1} key={seat}>
              <h3>{nameOf(seated.players[seat])}</h3>
              {made.length === 0 && <p>{t('noChoices')}</p>}
              {MARKS.map((mark) => ({ mark, count: made.filter((choice) => choice.mark === mark).length }))
                .filter(({ count }) => count > 0)
                .map(({ mark, count }) => (
                  <p key={mark}>
                    <MarkSign mark={mark} /> {t(`count.${mark}`, { count })}
                  </p>
                ))}
              <Ends round={round} seat={seat} made={made} />
            </Stack>
          );
        })}
      </Stack>
    </>
  );
}

/** Each exact end that was there to be taken, or else one that only hindsight shows. */
function Ends({ round, seat, made }: { round: Round; seat: Seat; made: readonly ReviewedChoice[] }) {
  const missed = made.flatMap(({ before, missedEnd }) =>
    missedEnd ? [[...readingsOf(before.round.hands[seat]), missedEnd]] : [],
  );
  const hidden = hiddenEnd(gameOf(round), round.hands[seat]);
  return (
    <>
      {(missed.length === 0 && hidden ? [hidden] : missed)
        .map((way) => writeHand(gameOf(round), way))
        .map((equation) => (
          <Notice key={equation}>
            <p>
              {t(missed.length > 0 ? 'end.missed' : 'end.hindsight', pierWords(gameOf(round)))}{' '}
              <strong translate={false}>{equation}</strong>
            </p>
          </Notice>
        ))}
    </>
  );
}
