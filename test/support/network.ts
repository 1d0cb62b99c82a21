import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** Gives the Engine.IO packets to pass on in place of one: none to lose it, two to repeat it. */
type Meddle = (packet: string, way: 'up' | 'down') => string[];

const BETWEEN_PACKETS = '\x1e';
const NOTHING_PACKET = '6';

export type Network = Awaited<ReturnType<typeof startNetwork>>;

/** A school's network: a proxy on loopback, in front of a test's own server, that goes wrong when told to. */
export async function startNetwork(serverPort: number, webSockets: 'pass' | 'refuse' | 'hang' = 'pass') {
  const sockets = new Set<Socket>();
  const deadened = new WeakSet<Socket>();
  const carried = { webSocket: 0, polling: 0 };
  let meddle: Meddle = (packet) => [packet];
  let down = false;
  let pages = 0;

  function track(socket: Socket) {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  }

  const meddled = (body: Buffer, way: 'up' | 'down') =>
    body
      .toString()
      .split(BETWEEN_PACKETS)
      .flatMap((packet) => meddle(packet, way))
      .join(BETWEEN_PACKETS) || NOTHING_PACKET;

  async function relay(asked: IncomingMessage, response: ServerResponse) {
    const polling = asked.url?.includes('transport=polling');
    const sent = await buffer(asked);
    // The far end has forgotten a dead connection, and resets it if a browser tries to use it again.
    if (deadened.has(asked.socket)) return response.destroy();
    const { method, url: path } = asked;
    const { 'content-length': _length, 'accept-encoding': _encoding, ...headers } = asked.headers;
    const onward = request({ host: '127.0.0.1', port: serverPort, method, path, headers, agent: false });
    response.once('close', () => onward.destroy());
    onward.on('error', () => {}).end(polling && method === 'POST' ? meddled(sent, 'up') : sent);
    const [answer] = await once(onward, 'response');
    const body = await buffer(answer);
    if (deadened.has(asked.socket)) return;
    const { 'content-length': _, connection: _connection, ...answerHeaders } = answer.headers;
    if (polling) carried.polling++;
    if (path === '/') pages++;
    response.writeHead(answer.statusCode, answerHeaders);
    response.end(polling && method === 'GET' && answer.statusCode === 200 ? meddled(body, 'down') : body);
  }

  const proxy = createServer((asked, response) => relay(asked, response).catch(() => response.destroy()));
  proxy.on('connection', (socket) => (down ? socket.destroy() : track(socket)));
  proxy.on('upgrade', (asked, near: Socket) => {
    if (webSockets === 'refuse') near.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (webSockets !== 'pass') return;
    carried.webSocket++;
    const far = connect(serverPort, '127.0.0.1');
    track(far);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay().on('data', (bytes) => deadened.has(near) || to.write(bytes));
      for (const ending of ['end', 'close']) from.on(ending, () => deadened.has(near) || to.destroy());
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = proxy.address() as AddressInfo;

  function cut() {
    down = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    /** How many WebSockets and polling requests have got through. */
    carried,
    /** How many times the game's page has come from the server, and not from a copy. */
    pagesFetched: () => pages,
    /**
     * Closes every connection, and refuses new ones until `mend`. A page that polls may be between two requests, and
     * then loses nothing unless the mending waits until it has noticed.
     */
    cut,
    /** Every open connection stops carrying anything, and neither end is told. New ones are refused until `mend`. */
    deaden() {
      down = true;
      for (const socket of sockets) deadened.add(socket);
    },
    mend() {
      down = false;
    },
    /** Only over polling, where a proxy can read the packets. */
    meddle(how: Meddle) {
      meddle = how;
    },
    /** Loses the next packet that matches, and resolves when it has. */
    lose(way: 'up' | 'down', pattern: RegExp): Promise<void> {
      return new Promise((resolve) => {
        meddle = (packet, going) => {
          if (going !== way || !pattern.test(packet)) return [packet];
          meddle = (later) => [later];
          resolve();
          return [];
        };
      });
    },
    stop() {
      cut();
      proxy.close();
    },
  };
}
