import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/coach/seeds.ts';
import { makeCode, readCode, writeCode } from '../../src/protocol/codes.ts';
import { isLocalHost, reachOf } from '../../src/server/http/reach.ts';
import { createCallers } from '../../src/server/sockets/callers.ts';

describe('codes', () => {
  test('have no vowel or look-alike, and are read back however they are typed', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom('', ' ', '-', ' – ', '\u00a0'), (seed, gap) => {
        const code = makeCode(seededRandom(seed));
        expect(code).toMatch(/^[^AEIOUY\d]{3}[2-9]{4}$/);
        expect([readCode([...code.toLowerCase()].join(gap)), readCode(writeCode(code))]).toEqual([code, code]);
      }),
    );
  });

  test('any other text is a code or is nothing', () => {
    fc.assert(fc.property(fc.string({ unit: 'binary' }), (typed) => /^([A-Z]{3}\d{4})?$/.test(readCode(typed) ?? '')));
    expect(['ｈｋｒ４７２９', 'HKR472', 'HKR47290'].map(readCode)).toEqual(['HKR4729', undefined, undefined]);
  });
});

describe('the address for pupils', () => {
  const everywhere = { address: '0.0.0.0', family: 'IPv4', port: 8100 };
  const adapter = (address, more = {}) => [
    { address, family: 'IPv4', internal: false, netmask: '255.255.255.0', mac: '3c:a0:67:00:00:01', ...more },
  ];

  test("is the room's network, not a virtual one", () => {
    const interfaces = {
      lo: adapter('127.0.0.1', { internal: true }),
      docker0: adapter('172.17.0.1'),
      wlan0: adapter('192.168.1.7'),
    };
    expect(reachOf(everywhere, interfaces)).toEqual({
      address: 'http://192.168.1.7:8100/',
      networks: [
        { adapter: 'wlan0', address: 'http://192.168.1.7:8100/' },
        { adapter: 'docker0', address: 'http://172.17.0.1:8100/' },
      ],
    });
  });

  test.each([
    ['Ethernet 2', { mac: '00:05:9a:3c:7a:00' }],
    ['Ethernet 3', { mac: '02:50:41:00:00:01' }],
    ['Ethernet 4', { mac: '0a:00:27:00:00:0c' }],
    ['Conexión de área local', { mac: '00:ff:27:00:00:01' }],
    ['NordLynx', { mac: '00:00:00:00:00:00' }],
    ['District', { netmask: '255.255.255.255' }],
    ['vEthernet (Wi-Fi)', {}],
    ['ZeroTier One [8056c2e21c]', {}],
    ['utun3', {}],
  ])('is a cable or Wi-Fi before %s %j, which is still better than none', (name, more) => {
    const virtual = { [name]: adapter('10.8.0.2', more) };
    const cable = { ...virtual, Ethernet: adapter('10.1.0.5') };
    const best = [virtual, cable, { ...cable, 'Wi-Fi': adapter('10.2.0.9') }].map(
      (all) => reachOf(everywhere, all).address,
    );
    expect(best).toEqual(['http://10.8.0.2:8100/', 'http://10.1.0.5:8100/', 'http://10.2.0.9:8100/']);
  });

  test('is missing, with the reason, when no network answers', () => {
    expect(reachOf(everywhere, { eth0: adapter('169.254.3.3') })).toEqual({ address: null, noAddress: 'no-network' });
    expect(reachOf({ address: '::1', family: 'IPv6', port: 1 }, {}).noAddress).toBe('this-computer-only');
  });
});

test('a host is local only if it names whichever computer reads it', () => {
  const local = [
    'localhost:8100',
    'Game.LOCALHOST',
    '127.0.0.2:80',
    '[::1]:8100',
    '[::]',
    '0.0.0.0',
    '[::ffff:127.0.0.1]',
  ];
  const others = ['192.168.1.5:8100', '[2001:db8::1]', 'localhost.school.test', '127.school.test', 'not a host', ''];
  expect([...local, ...others].filter(isLocalHost)).toEqual(local);
});

describe("a caller's address", () => {
  const { addressOf, isOwnPage } = createCallers(['127.0.0.1', '10.0.0.0/8'], undefined);
  const request = (remoteAddress, headers) => ({ socket: { remoteAddress }, headers });

  test.each([
    ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
    ['::ffff:127.0.0.1', '198.51.100.1, 192.0.2.1, 10.1.1.1', '192.0.2.1'],
    ['127.0.0.1', 'nonsense', '127.0.0.1'],
    ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
    ['127.0.0.1', '2001:DB8::7:1', '2001:db8::'],
    ['127.0.0.1', '2001:db8:1:2:3:4:5:6', '2001:db8:1:2::'],
    ['fe80::1%eth0', undefined, 'fe80::'],
  ])('from %s, forwarded for %s, is %s', (remote, forwarded, expected) => {
    expect(addressOf(request(remote, { 'x-forwarded-for': forwarded }))).toBe(expected);
  });

  test('is found whatever the headers hold', () => {
    const zoned = fc.tuple(fc.ipV6(), fc.stringMatching(/^[a-z:]{1,20}$/)).map((parts) => parts.join('%'));
    fc.assert(
      fc.property(
        fc.array(fc.oneof(fc.string(), fc.ipV4(), fc.ipV6(), zoned)),
        fc.oneof(fc.string(), fc.webUrl()),
        (hops, origin) => {
          const sent = request('127.0.0.1', { 'x-forwarded-for': hops.join(), origin, host: 'game.test' });
          expect(addressOf(sent)).toMatch(/^[\da-f.:]{1,45}$/i);
          expect(isOwnPage(sent)).toBe(false);
        },
      ),
    );
  });
});
