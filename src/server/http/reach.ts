import type { AddressInfo } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { About } from '../../protocol/about.ts';

export type Reach = Pick<About, 'address' | 'noAddress' | 'networks'>;

const VIRTUAL_NAME =
  /^(docker|podman|lx[cd]|br-|bridge|veth|virbr|vmnet|vnic|vbox|u?tun|tap|ppp|ipsec|wg|zt)|vethernet|virtual|vmware|vpn|wireguard|tailscale|zerotier|hamachi|bluetooth/i;
/**
 * Windows calls most VPNs just "Ethernet 2", so they are known by hardware address: none (a tunnel), OpenVPN's TAP,
 * Cisco AnyConnect, GlobalProtect, FortiClient, VirtualBox, VMware and Hyper-V.
 */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|00:ff|00:05:9a|02:50:41|00:09:0f|0a:00:27|00:50:56:c0|00:15:5d)/i;
/** `en0` is a MacBook's. */
const WIFI_NAME = /^(wl|en0$)|wi-?fi|wireless|inalámbrica/i;

/** The address at which other devices can open a server, or why they cannot. Laptops roam, so ask each time. */
export function reachOf(listening: AddressInfo, interfaces = networkInterfaces()): Reach {
  const host = hostOf(listening);
  if (!isWildcard(listening)) {
    const address = `http://${host}:${listening.port}/`;
    return isLocalHost(host) ? { address: null, noAddress: 'this-computer-only' } : { address };
  }
  const networks = Object.entries(interfaces)
    .flatMap(([adapter, all = []]) => all.map((entry) => ({ ...entry, adapter, rank: rankOf(adapter, entry) })))
    // An adapter gives itself 169.254.x.x when no network answers it.
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && rangeOf(address) !== 'linkLocal')
    .sort((a, b) => a.rank - b.rank)
    .map(({ adapter, address }) => ({ adapter, address: `http://${address}:${listening.port}/` }));
  const [best, second] = networks;
  if (!best) return { address: null, noAddress: 'no-network' };
  return { address: best.address, ...(second && { networks }) };
}

/** Wi-Fi first, since that is what pupils' devices are on, then cables, then whatever has no hardware. */
function rankOf(adapter: string, { mac, netmask }: NetworkInterfaceInfo): number {
  const hasNoNeighbours = netmask === '255.255.255.255';
  if (VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac) || hasNoNeighbours) return 2;
  return WIFI_NAME.test(adapter) ? 0 : 1;
}

/** The address to open on the server's own computer. */
export function ownUrl(listening: AddressInfo): string {
  return `http://${isWildcard(listening) ? '127.0.0.1' : hostOf(listening)}:${listening.port}/`;
}

/** Whether a `Host` header names whichever computer reads it. */
export function isLocalHost(host: string): boolean {
  const name = URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : '';
  const range = rangeOf(name.replace(/^\[|\]$/g, ''));
  return /(^|\.)localhost$/.test(name) || range === 'loopback' || range === 'unspecified';
}

function rangeOf(address: string) {
  return ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;
}

function isWildcard({ address }: AddressInfo): boolean {
  return rangeOf(address) === 'unspecified';
}

function hostOf({ address, family }: AddressInfo): string {
  return family === 'IPv6' ? `[${address}]` : address;
}
