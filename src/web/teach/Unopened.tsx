import type { ComponentChildren } from 'preact';
import { common } from '../messages/common.ts';
import { LinkNotice } from '../online/LinkNotice.tsx';
import type { LineState } from '../online/line.ts';
import { Page } from '../parts/Page.tsx';
import { t } from './words.ts';

interface Props {
  state: LineState;
  /** What to say if the server has no such class. */
  gone: string;
  /** What can be done then. */
  children?: ComponentChildren;
}

/** Stands in for a class that has not arrived yet, or never will. */
export function Unopened({ state, gone, children }: Props) {
  const isGone = state.picture?.view.role === 'outside' || (state.link === 'live' && state.refusal !== null);
  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      {isGone ? (
        <>
          <p class="notice" role="alert">
            {gone}
          </p>
          {children}
        </>
      ) : (
        <p class="loading">{common('loading')}</p>
      )}
    </Page>
  );
}
