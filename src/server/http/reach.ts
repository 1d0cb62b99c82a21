import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { About } from '../../protocol/about.ts';

export type Reach = Pick<About, 'address' | 'noAddress'>;

const LOCAL_HOST = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)(:\d+)?$/i;
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware/i;

/** The address at which other devices can open a server, or why they cannot. Laptops roam, so ask each time. */
export function reachOf(listening: AddressInfo, interfaces = networkInterfaces()): Reach {
  const host = hostOf(listening);
  if (!isWildcard(listening)) {
    const address = `http://${host}:${listening.port}/`;
    return isLocalHost(host) ? { address: null, noAddress: 'this-computer-only' } : { address };
  }
  const [best] = Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((entry) => ({ ...entry, virtual: VIRTUAL_ADAPTER.test(name) })))
    // An adapter gives itself 169.254.x.x when no network answers it.
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => Number(a.virtual) - Number(b.virtual));
  return best ? { address: `http://${best.address}:${listening.port}/` } : { address: null, noAddress: 'no-network' };
}

/** The address to open on the server's own computer. */
export function ownUrl(listening: AddressInfo): string {
  return `http://${isWildcard(listening) ? '127.0.0.1' : hostOf(listening)}:${listening.port}/`;
}

/** Whether a `Host` header names whichever computer reads it. */
export function isLocalHost(host: string): boolean {
  return LOCAL_HOST.test(host);
}

function isWildcard({ address }: AddressInfo): boolean {
  return address === '0.0.0.0' || address === '::';
}

function hostOf({ address, family }: AddressInfo): string {
  return family === 'IPv6' ? `[${address}]` : address;
}
