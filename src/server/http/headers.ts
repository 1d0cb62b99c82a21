import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';

export async function addSecurityHeaders(app: FastifyInstance, publicUrl: string | undefined): Promise<void> {
  const secure = publicUrl?.startsWith('https:') ?? false;
  await app.register(helmet, {
    // It depends on the request's host, which only Fastify can tell behind a proxy.
    contentSecurityPolicy: false,
    // Teachers embed the game. Only the page can see which screen a frame asks for, so it refuses the private ones.
    xFrameOptions: false,
    // Browsers ignore these three over plain HTTP, and fill the console with complaints.
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
  });
  const publicHosts = publicUrl ? [new URL(publicUrl).host] : [];
  app.addHook('onRequest', async ({ host }, reply) => {
    reply.header('content-security-policy', policyFor([host.toLowerCase(), ...publicHosts]));
  });
}

/** A policy has no way to escape anything, so a host with any other character is left out. */
const PLAIN_HOST = /^[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/;

function policyFor(hosts: string[]): string {
  // Safari 15 does not count a WebSocket as 'self'. A proxy may have ended TLS without saying so, hence both schemes.
  const sockets = [...new Set(hosts)]
    .filter((host) => PLAIN_HOST.test(host))
    .map((host) => ` ws://${host} wss://${host}`);
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    `connect-src 'self'${sockets.join('')}`,
    "worker-src 'self'",
    // Safari before 15.5 knows no worker-src, and reads this instead. It would also allow frames.
    "child-src 'self'",
    "frame-src 'none'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join(';');
}
