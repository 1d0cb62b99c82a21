import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type About, AboutSchema, type Network } from '../../protocol/about.ts';
import { linkTo } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { addressIn } from './server.ts';

interface Invitation {
  /** The joining page. With `noAddress`, it opens on this computer only. */
  link: string;
  /** What to type into a browser: `192.168.1.20:8100`, or `https://school.example/maths`. */
  address: string;
  /** Why no other device can reach the game. */
  noAddress?: NonNullable<About['noAddress']>;
  /** The networks to choose among, if this is the server's own computer and it has several. */
  networks?: Network[] | undefined;
}

const ASK_AGAIN_MS = 10_000;

let asking: ReturnType<typeof setInterval> | undefined;

/** What the server says of itself, once it has. It is asked again while shown, since a laptop may change network. */
export const aboutServer = signal<About | undefined>(undefined, {
  watched() {
    ask();
    asking = setInterval(ask, ASK_AGAIN_MS);
  },
  unwatched: () => clearInterval(asking),
});

async function ask(): Promise<void> {
  try {
    aboutServer.value = v.parse(AboutSchema, await (await fetch('api/server')).json());
  } catch {
    // The last answer stands until the next try.
  }
}

/** How other devices can get to a room, which may not be how this one did. `undefined` until the server has said. */
export function invitationTo(code: string): Invitation | undefined {
  const about = aboutServer.value;
  if (!about) return undefined;

  const page = addressIn(about);
  const link = reachable(routes.join(code));
  const address = toType(link);
  return page
    ? { link, address, networks: about.networks }
    : { link, address, noAddress: about.noAddress ?? 'no-network' };
}

/** A link's page, without what a browser fills in. */
export function toType(link: string): string {
  return link.replace(/^http:\/\/|\/?(#.*)?$/g, '');
}

/** A link for other devices, which cannot reach the `localhost` that the teacher's own page may have come from. */
export function reachable(path: string): string {
  const page = aboutServer.value && addressIn(aboutServer.value);
  return page ? page + path : linkTo(path);
}
