import { clsx } from 'clsx/lite';
import { useState } from 'preact/hooks';
import { choosePlayer, currentPlayer } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Animal } from '../pieces/Animal.tsx';
import css from './players.module.css';
import { t } from './words.ts';

export const WhoDialog = lazy(() => import('./WhoIsPlaying.tsx'));

/** Who is playing, with the way to say that it is someone else. `compact` keeps to one line in a bar. */
export default function PlayerTag({ compact }: { compact?: boolean }) {
  const [open, setOpen] = useState<'whoIsPlaying' | 'aboutMe'>();
  const player = currentPlayer();
  return (
    <Row gap={1} class={clsx(css.tag, compact && css.compact)}>
      {player && <Animal animal={player.animal} />}
      {player && !compact && <strong translate={false}>{nameOf(player)}</strong>}
      {player && !player.name && !compact && (
        <Button look="quiet" onClick={() => setOpen('aboutMe')}>
          {t('addName')}
        </Button>
      )}
      <Button look="quiet" onClick={() => setOpen('whoIsPlaying')}>
        <span>{player ? t('notName', { name: nameOf(player) }) : t('whoIsPlaying')}</span>
      </Button>
      {open && (
        <WhoDialog
          title={t(open)}
          editable={player}
          editing={open === 'aboutMe'}
          onPick={choosePlayer}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Row>
  );
}
