import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { APP_ORIGIN, SCHEME } from './page.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Electron accepts a privileged scheme only before the app is ready, so call this early. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  const root = join(app.getAppPath(), 'out/renderer');
  // `protocol.handle` is avoided because its Request and Response load Node's whole HTTP client, which slows the start.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // The file is always inside `root`, because URL parsing resolves every ".." and the path is never percent-decoded.
    const file = join(root, new URL(url).pathname);
    const type = CONTENT_TYPES[extname(file)];
    const isOurs = type && url.startsWith(`${APP_ORIGIN}/`) && existsSync(file);
    if (!isOurs) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
    respond({ data: readFileSync(file), headers });
  });
}
