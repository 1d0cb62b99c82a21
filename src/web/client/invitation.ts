import { useEffect, useState } from 'preact/hooks';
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

/** What the server says of itself. `undefined` until it has. */
export function useAbout(): About | undefined {
  const [about, setAbout] = useState<About>();

  useEffect(() => {
    async function ask() {
      try {
        setAbout(v.parse(AboutSchema, await (await fetch('api/server')).json()));
      } catch {
        // The last answer stands until the next try.
      }
    }
    ask();
    // A laptop's address changes when it joins another network.
    const asking = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(asking);
  }, []);

  return about;
}

/** How other devices can get to a room, which may not be how this one did. `undefined` until the server has said. */
export function useInvitation(code: string): Invitation | undefined {
  const about = useAbout();
  if (!about) return undefined;
  const path = routes.join(code);
  const page = addressIn(about);
  const link = page ? page + path : linkTo(path);
  const address = toType(link);
  return page
    ? { link, address, networks: about.networks }
    : { link, address, noAddress: about.noAddress ?? 'no-network' };
}

/** A link's page, without what a browser fills in. */
export function toType(link: string): string {
  return link.replace(/^http:\/\/|\/?(#.*)?$/g, '');
}

/** Makes links for other devices, which cannot reach the `localhost` that the teacher's own page may have come from. */
export function useReachable(code: string): (path: string) => string {
  const [page] = useInvitation(code)?.link.split('#') ?? [];
  return (path) => (page ? page + path : linkTo(path));
}
