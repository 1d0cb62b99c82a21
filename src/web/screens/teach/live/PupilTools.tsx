import type { Pupil } from '../../../../protocol/views.ts';
import { reachable } from '../../../client/server.ts';
import { nameOf } from '../../../messages/common.ts';
import { routes } from '../../../routes.ts';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { isPrivate } from '../../../teacher/Private.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { Button } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Choices.tsx';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { Stack } from '../../../ui/Layout.tsx';
import { Question } from '../../../ui/Question.tsx';
import { Tag } from '../../../ui/Text.tsx';
import { t } from './words.ts';

/** What only a server can do for a child. */
export function PupilTools({ pupil: { player, away, absent, card }, view, give }: Teaching & { pupil: Pupil }) {
  const pupil = player.id;
  const name = nameOf(player);
  const tables = view.phase === 'playing' ? view.tables : [];
  const hand = tables.flatMap(({ hands }) => hands).find((each) => each.player.id === pupil);
  const isSeated = hand && !hand.standIn;
  const isAwaited = tables.some((table) => table.awaited.includes(pupil));

  return (
    <Question name={pupil} passive>
      <Stack gap={2}>
        <Switch label={t('absent')} on={absent} onChange={(on) => give({ type: 'absent', pupil, absent: on })} />
        {isSeated && isAwaited && (
          <Button once onClick={() => give({ type: 'finish-turn', pupil })}>
            {t('finishTurn', { name })}
          </Button>
        )}
        {isSeated && away && <Button onClick={() => give({ type: 'fill-in', pupil })}>{t('fillIn', { name })}</Button>}
        {isPrivate() && <CopyLink label={t('cards.link')} link={reachable(routes.card(view.code, card))} />}

        <Confirm
          action={t('cards.new')}
          warning={t('cards.new.warning', { name })}
          onConfirm={() => give({ type: 'new-card', pupil })}
        />
      </Stack>
    </Question>
  );
}

/** With animal names only, the teacher needs to know who "Fox 2" on the projector is. */
export function PupilTags({ away, absent, table, alias }: Pupil) {
  const state = absent ? 'absent' : away ? table !== null && 'away' : 'here';
  return (
    <>
      {alias && <Tag>{nameOf(alias)}</Tag>}
      {state && <Tag gold={absent}>{t(`tag.${state}`)}</Tag>}
    </>
  );
}
