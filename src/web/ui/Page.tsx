import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../messages/common.ts';
import { useTitle } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';

interface Props {
  title: string;
  width?: 'narrow' | 'normal' | 'wide';
  /** More controls for the top bar. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen but Home and the board. */
export function Page({ title, width = 'normal', tools, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    if (!heading.current?.parentElement?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <header class="top-bar">
        <Logo />
        {tools}
        <LanguageSwitch />
        <a class="button" href={routes.home()}>
          {common('home')}
        </a>
      </header>
      <main class={`page stack ${width}`}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
    </>
  );
}

/** The game's name, which is the same in every language. */
export function Logo() {
  return (
    <span class="logo" lang="en" translate={false}>
      One Hundred<span>!</span>
    </span>
  );
}
