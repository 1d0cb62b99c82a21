import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../protocol/views.ts';
import { byName } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import css from './Lesson.module.css';
import { Named } from './Named.tsx';
import { mirrored } from './Private.tsx';
import { PupilDialog } from './PupilDialog.tsx';
import type { Teaching } from './teaching.ts';
import type { Give } from './use-orders.tsx';
import { t } from './words.ts';

/** Every child who has ever joined, each a way into what the teacher can do for them. */
export function Register({ view, channel, give }: Teaching & { give: Give }) {
  const [openId, setOpenId] = useState<string>();
  const open = view.pupils.find(({ player }) => player.id === openId);

  return (
    <Panel as="section">
      <Row spread>
        <div>
          <h2>{t('children')}</h2>
          <Soft>{t(view.pupils.length > 0 ? 'children.how' : 'children.none')}</Soft>
        </div>
        <Switch label={t('lock')} on={view.locked} onChange={(locked) => give({ type: 'lock', locked })} />
      </Row>
      <Row as="ul" aria-label={t('children')}>
        {byName(view.pupils).map((pupil) => (
          <li key={pupil.player.id}>
            <Button class={clsx(css.chair, pupil.removed && css.free)} onClick={() => setOpenId(pupil.player.id)}>
              <Named player={pupil.player} />
              <Marks {...pupil} />
            </Button>
          </li>
        ))}
      </Row>
      {open && <PupilDialog pupil={open} view={view} channel={channel} onClose={() => setOpenId(undefined)} />}
    </Panel>
  );
}

function Marks({ removed, away, help }: Pupil) {
  if (removed) return <Tag>{t('mark.removed')}</Tag>;
  return (
    <>
      {away && <Tag>{t('mark.away')}</Tag>}
      {help !== 'self' && !mirrored.current.value && <Tag>{t(`mark.${help}`)}</Tag>}
    </>
  );
}
