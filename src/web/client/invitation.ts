import type { About, Network } from '../../protocol/about.ts';
import { routes } from '../routes.ts';
import { aboutServer, reachable, sharedAddress } from './server.ts';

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

/** How other devices can get to a room, which may not be how this one did. `undefined` until the server has said. */
export function invitationTo(code: string): Invitation | undefined {
  const about = aboutServer.value;
  if (!about) return undefined;

  const link = reachable(routes.join(code));
  const address = toType(link);
  return sharedAddress.value
    ? { link, address, networks: about.networks }
    : { link, address, noAddress: about.noAddress ?? 'no-network' };
}

/** A link's page, without what a browser fills in. */
export function toType(link: string): string {
  return link.replace(/^http:\/\/|\/?(#.*)?$/g, '');
}
