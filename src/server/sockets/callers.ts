import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6, SocketAddress } from 'node:net';

type Request = Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string | undefined } };

/** Works out who a request is really from, believing only the given proxies. */
export function createCallers(proxies: readonly string[], publicUrl: string | undefined) {
  const trusted = new BlockList();
  for (const proxy of proxies) {
    const [address = '', bits = isIPv6(address) ? 128 : 32] = proxy.split('/');
    trusted.addSubnet(address, Number(bits), familyOf(address));
  }
  const isTrusted = (address: string) => isIP(address) !== 0 && trusted.check(address, familyOf(address));

  return {
    /** What limits count by. */
    addressOf({ headers, socket }: Request): string {
      // Each proxy adds its caller at the end. Whatever stands before the first stranger is that stranger's own word.
      const hops = String(headers['x-forwarded-for'] ?? '').split(',');
      let address = socket.remoteAddress ?? '';
      while (isTrusted(address) && isIP(hops.at(-1)?.trim() ?? '')) address = hops.pop()?.trim() ?? '';
      return networkOf(address);
    },

    /** A browser names the page that opened a socket. Other programs name none, and have no visitor to misuse. */
    isOwnPage({ headers: { origin, host, 'x-forwarded-host': forwarded }, socket }: Request): boolean {
      if (origin === undefined) return true;
      if (!URL.canParse(origin)) return false;
      const page = new URL(origin);
      if (publicUrl && page.origin === new URL(publicUrl).origin) return true;
      return page.host === host?.toLowerCase() || (page.host === forwarded && isTrusted(socket.remoteAddress ?? ''));
    },
  };
}

export type Callers = ReturnType<typeof createCallers>;

function familyOf(address: string) {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** One IPv6 device can take any address in its /64, so that is counted as one. */
function networkOf(written: string): string {
  if (!isIPv6(written)) return written;
  const { address } = new SocketAddress({ address: written.replace(/%.*/, ''), family: 'ipv6' });
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...new Array(8 - head.length - tail.length).fill('0'), ...tail];
  return groups.slice(0, 4).join(':');
}
