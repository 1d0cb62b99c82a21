import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/** `#/join/BCDF?x=1` is the screen `join`, with `['BCDF']` for the rest. */
export interface Route {
  screen: string;
  rest: string[];
  query: URLSearchParams;
  /** What `go` was given to keep out of the address. */
  state: unknown;
}

function currentRoute(): Route {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [screen = 'home', ...rest] = path.split('/').filter(Boolean).map(decoded);
  return { screen, rest, query: new URLSearchParams(query), state: history.state };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const route = signal(currentRoute());
// Unlike `hashchange`, this also comes when Back crosses a change of the settings in the address.
addEventListener('popstate', () => {
  route.value = currentRoute();
});

/** Opens one of `routes`. With `replace`, Back does not return here. */
export function go(hash: string, { replace, state }: { replace?: boolean; state?: unknown } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](state ?? null, '', hash);
  route.value = currentRoute();
}

/** The page's own address, with no settings and no route. */
export function thisPage(): string {
  return location.href.replace(/[?#].*$/s, '');
}

/** A whole link to a route, to hand to someone else. */
export function linkTo(hash: string): string {
  return thisPage() + hash;
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · One Hundred!` : 'One Hundred!';
  }, [title]);
}
