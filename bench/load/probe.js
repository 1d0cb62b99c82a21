// Loaded into each measured server with --import, so that all of them are measured in one way.
import { subscribe } from 'node:diagnostics_channel';
import { monitorEventLoopDelay } from 'node:perf_hooks';

const stalls = monitorEventLoopDelay();
stalls.enable();

const open = new Set();
let closedBytes = 0;
const bytesOf = (socket) => socket.bytesRead + socket.bytesWritten;

subscribe('net.server.socket', ({ socket }) => {
  open.add(socket);
  socket.once('close', () => {
    open.delete(socket);
    closedBytes += bytesOf(socket);
  });
});

process.on('message', (question) => {
  if (question === 'collect') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({
    cpuMicros: user + system,
    bytes: [...open].reduce((all, socket) => all + bytesOf(socket), closedBytes),
    rssMB: rss / 1e6,
    peakMB: (process.resourceUsage().maxRSS * 1024) / 1e6,
    heapMB: heapUsed / 1e6,
    stallMs: stalls.max / 1e6,
  });
  stalls.reset();
});

// However the benchmark ends, its server does too.
process.on('disconnect', () => process.exit());
