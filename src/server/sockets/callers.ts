import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

/** Works out who a request is really from, believing only the given proxies. */
export function createCallers(proxies: string[], publicUrl: string | undefined) {
  const isTrusted = proxyAddr.compile(proxies);

  return {
    /** What limits count by. */
    addressOf(request: IncomingMessage): string {
      // The last of these is whatever a proxy was told, and need not be an address at all.
      return networkOf(proxyAddr.all(request, isTrusted).findLast((hop) => isIP(hop) && ipaddr.isValid(hop)));
    },

    /** A browser names the page that opened a socket. Other programs name none, and have no visitor to misuse. */
    isOwnPage({ headers: { origin, host, 'x-forwarded-host': forwarded }, socket }: IncomingMessage): boolean {
      if (origin === undefined) return true;
      if (!URL.canParse(origin)) return false;
      const page = new URL(origin);
      if (publicUrl && page.origin === new URL(publicUrl).origin) return true;
      return page.host === host?.toLowerCase() || (page.host === forwarded && isTrusted(socket.remoteAddress ?? '', 0));
    },
  };
}

export type Callers = ReturnType<typeof createCallers>;

/** One IPv6 device can take any address in its /64, so that is counted as one. */
function networkOf(written: string | undefined): string {
  if (!written) return '';
  const address = ipaddr.process(written);
  return `${address.kind() === 'ipv4' ? address : ipaddr.IPv6.networkAddressFromCIDR(`${written}/64`)}`;
}
