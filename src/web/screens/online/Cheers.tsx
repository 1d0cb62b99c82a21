import { signal } from '@preact/signals';
import target from '@twemoji/svg/1f3af.svg';
import clap from '@twemoji/svg/1f44f.svg';
import thanks from '@twemoji/svg/1f49b.svg';
import handshake from '@twemoji/svg/1f91d.svg';
import clover from '@twemoji/svg/1f340.svg';
import starStruck from '@twemoji/svg/1f929.svg';
import { useEffect, useState } from 'preact/hooks';
import { CHEERS, type Cheer } from '../../../protocol/messages.ts';
import type { Player } from '../../../table/players.ts';
import type { Channel } from '../../client/socket/channel.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid, Notice, Row } from '../../ui/Layout.tsx';
import css from './online.module.css';

const PICTURES: Record<Cheer, string> = {
  'well-done': clap,
  'good-luck': clover,
  wow: starStruck,
  'so-close': target,
  'good-game': handshake,
  'thank-you': thanks,
};
const SHOWN_MS = 4000;

/** A child who is trying to think can turn the others' cheers off. */
const wanted = signal(true);

export function CheerButton({ channel }: { channel: Channel }) {
  const [open, setOpen] = useState(false);

  function send(cheer: Cheer) {
    setOpen(false);
    channel.cheer(cheer);
  }

  return (
    <>
      <Button aria-label={t('cheer')} onClick={() => setOpen(true)}>
        <img width={24} src={clap} alt="" />
      </Button>
      {open && (
        <Dialog title={t('cheer')} onClose={() => setOpen(false)}>
          <Grid column="8rem">
            {CHEERS.map((cheer) => (
              <Button key={cheer} class={css.tile} onClick={() => send(cheer)}>
                <img width={40} src={PICTURES[cheer]} alt="" />
                {t(`cheer.${cheer}`)}
              </Button>
            ))}
          </Grid>
          <Switch
            label={t('cheer.show')}
            on={wanted.value}
            onChange={(on) => {
              wanted.value = on;
            }}
          />
        </Dialog>
      )}
    </>
  );
}

/** The latest cheer, for a few seconds. */
export function LatestCheer({ channel }: { channel: Channel }) {
  const [latest, setLatest] = useState<{ player: Player; cheer: Cheer }>();

  useEffect(() => {
    const old = channel.cheered.peek();
    return channel.cheered.subscribe((cheered) => {
      if (!cheered || cheered === old) return;
      const { by, cheer } = cheered;
      const view = channel.state.peek().snapshot?.view;
      const player = view?.role === 'player' && view.people.find((person) => person.player.id === by)?.player;
      if (!player || !wanted.value) return;
      setLatest({ player, cheer });
      announce(said(player, cheer));
    });
  }, []);
  useEffect(() => {
    const fade = setTimeout(() => setLatest(undefined), SHOWN_MS);
    return () => clearTimeout(fade);
  }, [latest]);

  if (!latest) return null;
  return (
    <Notice class={css.cheer}>
      <Row gap={2}>
        <img width={30} src={PICTURES[latest.cheer]} alt="" />
        {said(latest.player, latest.cheer)}
      </Row>
    </Notice>
  );
}

function said(player: Player, cheer: Cheer): string {
  return t('cheer.said', { name: nameOf(player), cheer: t(`cheer.${cheer}`) });
}
