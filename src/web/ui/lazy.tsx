import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messagesReady } from '../messages/catalogue.ts';
import { common } from '../messages/common.ts';
import { fileMissing } from '../platform/offline/missing-files.ts';
import { routes } from '../routes.ts';
import { Button, LinkButton } from './Button.tsx';
import { Notice } from './Layout.tsx';
import { lateParts } from './Question.tsx';
import { Loading } from './Text.tsx';

/** Gives a function that fetches a module and its words, and a signal that has it from then on. */
export function lazyModule<Module>(load: () => Promise<Module>) {
  const loaded = signal<Module | undefined>(undefined);
  async function fetchModule() {
    const module = await load();
    await messagesReady();
    loaded.value = module;
    return module;
  }
  return [fetchModule, loaded] as const;
}

/**
 * A component whose code and words are fetched when it is first drawn. Until then, or if they never come, `meanwhile`
 * stands in for it, and an `optional` one holds no place.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { optional = false, meanwhile: Meanwhile }: { optional?: boolean; meanwhile?: ComponentType } = {},
) {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  let started = false;

  async function fetchComponent() {
    const module = await load();
    await messagesReady();
    loaded.value = module.default;
  }

  function start() {
    started = true;
    fetchComponent().catch(() => {
      loaded.value = 'failed';
      if (optional) fileMissing.value = true;
    });
  }

  /** Gets it ready while the player thinks, so that it is drawn at once. A failure is told only if it is drawn. */
  Lazy.preload = () => void fetchComponent().catch(() => {});
  return Lazy;

  function Lazy(props: Props) {
    if (!started) start();
    const Component = loaded.value;
    const [wasLate] = useState(!Component);
    useLayoutEffect(() => void (wasLate && Component && !optional && lateParts.value++), [Component]);
    if (Meanwhile && typeof Component !== 'function') return <Meanwhile />;
    if (optional && typeof Component !== 'function') return null;
    if (Component === 'failed') return <Trouble message={common('loadFailed')} />;
    return Component ? <Component {...props} /> : <Loading />;
  }
}

/** Browsers remember a script that failed to load until the page is reloaded, so that is how to try again. */
export function Trouble({ message }: { message: string }) {
  return (
    <Notice role="alert">
      <p>{message}</p>
      <Button onClick={() => location.reload()}>{common('tryAgain')}</Button>
      <LinkButton href={routes.home()}>{common('home')}</LinkButton>
    </Notice>
  );
}
