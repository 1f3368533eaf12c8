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

/** The only kinds of file that the page is made of. */
const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
};

/** Must run before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(): void {
  const root = join(app.getAppPath(), 'out/renderer');
  // Not `protocol.handle`, whose Request and Response load all of Node's HTTP client before the first byte.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // Parsing resolves every "..", and the path is never percent-decoded, so it stays inside the root.
    const file = join(root, new URL(url).pathname);
    const type = CONTENT_TYPES[extname(file)];
    const isOurs = type && url.startsWith(`${APP_ORIGIN}/`) && existsSync(file);
    if (!isOurs) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
    respond({ data: readFileSync(file), headers });
  });
}
