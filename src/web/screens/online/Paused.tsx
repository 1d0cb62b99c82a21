import eyes from '@twemoji/svg/1f440.svg';
import { clsx } from 'clsx/lite';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import type { ChannelState } from '../../client/socket/channel.ts';
import { t } from '../../messages/online.ts';
import { Stack, sea } from '../../ui/Layout.tsx';
import css from './online.module.css';

/** Covers the board and any dialog on it, which wait underneath with whatever was half typed. */
export function Paused({ state }: { state: ChannelState }) {
  const cover = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = cover.current;
    const show = () => dialog?.showModal();
    // The board also takes digits typed anywhere on the page.
    const swallow = (event: KeyboardEvent) => {
      event.stopPropagation();
      // Closing the cover even for a moment would let the next key into the answer.
      if (event.key === 'Escape') event.preventDefault();
    };
    show();
    // A browser may close a dialog at Escape even when asked not to.
    dialog?.addEventListener('close', show);
    addEventListener('keydown', swallow, true);
    return () => {
      removeEventListener('keydown', swallow, true);
      dialog?.removeEventListener('close', show);
      dialog?.close();
    };
  }, []);

  return (
    <dialog ref={cover} class={clsx(sea, css.paused)} aria-labelledby={id} onCancel={(event) => event.preventDefault()}>
      <Stack centred>
        <img width={120} src={eyes} alt="" />
        <h2 id={id} tabIndex={-1} autofocus>
          {t('paused')}
        </h2>
        <p>{t('paused.next')}</p>
        <LinkNotice {...state} />
      </Stack>
    </dialog>
  );
}
