import { signal } from '@preact/signals';

/** `#/join/BCDF?x=1` is the screen `join`, with `['BCDF']` for the rest. */
export interface Route {
  screen: string;
  rest: string[];
  query: URLSearchParams;
}

// Routes live in the hash, so that they work from a file or a sub-folder, and never reach a server's log.
function currentRoute(): Route {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [screen = '', ...rest] = path.split('/').filter(Boolean).map(decoded);
  return { screen, rest, query: new URLSearchParams(query) };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const route = signal(currentRoute());
addEventListener('hashchange', () => {
  route.value = currentRoute();
});

/** Opens a route such as `/play`. With `replace`, Back does not return here. */
export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', `#${path}`);
  route.value = currentRoute();
}

/** The page's own address, with no settings and no route. */
export function thisPage(): string {
  return location.href.replace(/[?#].*$/s, '');
}

/** A whole link to a route, to hand to someone else. */
export function linkTo(path: string): string {
  return `${thisPage()}#${path}`;
}
