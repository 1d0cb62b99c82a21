import { clsx } from 'clsx/lite';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { common } from '../messages/common.ts';
import { useTitle } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { LinkButton } from './Button.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { Row, Stack, sea } from './Layout.tsx';
import { Logo } from './Logo.tsx';
import css from './Page.module.css';

interface Props {
  title: string;
  width?: 'narrow' | 'normal' | 'wide';
  /** More controls for the top bar. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but Home and the board. */
export function Page({ title, width = 'normal', tools, class: own, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useLayoutEffect(() => {
    if (!heading.current?.parentElement?.contains(document.activeElement))
      heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <TopBar>
        {tools}
        <LinkButton href={routes.home()}>{common('home')}</LinkButton>
      </TopBar>
      <Stack as="main" gap={4} class={clsx(css.page, css[width], own)}>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </Stack>
    </>
  );
}

/** A strip of sea with the game's name, the choice of language, and then `children`. */
export function TopBar({ children }: { children: ComponentChildren }) {
  return (
    <Row as="header" gap={2} class={clsx(sea, css.bar)}>
      <Logo />
      <LanguageSwitch />
      {children}
    </Row>
  );
}
