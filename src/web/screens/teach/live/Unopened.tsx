import type { ComponentChildren } from 'preact';
import { LinkNotice } from '../../../board/LinkNotice.tsx';
import type { ChannelState } from '../../../client/socket/channel.ts';
import { Notice } from '../../../ui/Layout.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Loading } from '../../../ui/Text.tsx';
import { t } from './words.ts';

interface Props {
  state: ChannelState;
  /** What to say if the server has no such class. */
  gone: string;
  /** What can be done then. */
  children?: ComponentChildren;
}

/** Stands in for a class that has not arrived yet, or never will. */
export function Unopened({ state, gone, children }: Props) {
  const isGone = state.snapshot?.view.role === 'outside' || (state.link === 'live' && state.refusal !== null);
  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      {isGone ? (
        <>
          <Notice role="alert">{gone}</Notice>
          {children}
        </>
      ) : (
        <Loading />
      )}
    </Page>
  );
}
