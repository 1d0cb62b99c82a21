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

/** A module that `preload` fetches with its words. Nobody is told if that fails, and it may be tried again. */
export function lazyModule<Module>(load: () => Promise<Module>) {
  const loaded = signal<Module | undefined>(undefined);
  const failed = signal(false);
  async function preload(): Promise<void> {
    try {
      const module = await load();
      await messagesReady();
      loaded.value = module;
    } catch {
      // It is for whoever needs the module to say so.
    }
    failed.value = !loaded.peek();
  }
  return { loaded, failed, preload };
}

/**
 * A module's default component, fetched when it is first drawn unless it has been preloaded. Until then, or if it
 * never comes, `meanwhile` stands in for it, and an `optional` one holds no place.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { optional = false, meanwhile: Meanwhile }: { optional?: boolean; meanwhile?: ComponentType<NoInfer<Props>> } = {},
) {
  const module = lazyModule(load);
  const { loaded, failed, preload } = module;
  let started = false;

  async function start() {
    started = true;
    failed.value = false;
    await preload();
    if (optional && failed.peek()) fileMissing.value = true;
  }

  function Lazy(props: Props) {
    if (!started) start();
    const Component = loaded.value?.default;
    const [wasLate] = useState(!Component);
    useLayoutEffect(() => void (wasLate && Component && !optional && lateParts.value++), [Component]);
    if (Component) return <Component {...props} />;
    if (Meanwhile) return <Meanwhile {...props} />;
    if (optional) return null;
    return failed.value ? <Trouble message={common('loadFailed')} /> : <Loading />;
  }
  return Object.assign(Lazy, module);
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
