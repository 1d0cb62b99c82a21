import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../protocol/views.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { mirrored } from '../../teacher/Private.tsx';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft, Tag, VisuallyHidden } from '../../ui/Text.tsx';
import { ClassList } from './ClassList.tsx';
import css from './live/Lesson.module.css';
import { Named } from '../../teacher/Named.tsx';
import { PupilDialog } from './live/PupilTools.tsx';
import type { Teaching } from './live/teaching.ts';
import type { Give } from './live/use-orders.tsx';
import { t } from './live/words.ts';

/** Every child who is on the list or has joined, each a way into what the teacher can do for them. */
export function Register({ give, ...teaching }: Teaching & { give: Give }) {
  const { view, channel } = teaching;
  const everyone = [...view.pupils, ...view.merged];
  const called = (id: string) => everyone.flatMap(({ player }) => (player.id === id ? nameOf(player) : [])).join();
  const [openId, setOpenId] = useState<string>();
  const open = view.pupils.find(({ player }) => player.id === openId);

  return (
    <Panel as="section">
      <Row spread>
        <div>
          <h2>{t('children')}</h2>
          <Soft>{t(view.pupils.length > 0 ? 'children.how' : 'children.none')}</Soft>
        </div>
        <ClassList {...teaching} />
        <Switch label={t('lock')} on={view.locked} onChange={(locked) => give({ type: 'lock', locked })} />
      </Row>
      <Row as="ul" aria-label={t('children')}>
        {byName(view.pupils).map((pupil) => (
          <li key={pupil.player.id}>
            <Button
              class={clsx(css.chair, (pupil.removed || pupil.away || pupil.absent) && css.free)}
              onClick={() => setOpenId(pupil.player.id)}
            >
              <Named player={pupil.player} />
              <Marks {...pupil} />
            </Button>
          </li>
        ))}
      </Row>
      {view.merged.map(({ player, into }) => {
        const names = { name: nameOf(player), into: called(into) };
        return (
          <Row key={player.id}>
            <Soft>{t('merged', names)}</Soft>
            <Button
              look="quiet"
              once
              aria-label={t('merged.undo.which', names)}
              onClick={() => give({ type: 'unmerge', pupil: player.id })}
            >
              {t('merged.undo')}
            </Button>
          </Row>
        );
      })}
      {open && <PupilDialog pupil={open} view={view} channel={channel} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}

function Marks({ removed, away, absent, table, help }: Pupil) {
  if (removed) return <Tag>{t('mark.removed')}</Tag>;
  return (
    <>
      {absent && <Tag gold>{t('mark.absent')}</Tag>}
      {away && table !== null && <Tag>{t('mark.away')}</Tag>}
      {away && table === null && <VisuallyHidden>{t('mark.away')}</VisuallyHidden>}
      {help !== 'self' && !mirrored.current.value && <Tag>{t(`mark.${help}`)}</Tag>}
    </>
  );
}
