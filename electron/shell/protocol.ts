import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { APP_ORIGIN, SCHEME } from './origin.ts';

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
  protocol.registerBufferProtocol(SCHEME, async ({ url }, respond) => {
    // Parsing resolves every "..", and the path is never percent-decoded, so it stays inside the root.
    const { pathname } = new URL(url);
    const type = CONTENT_TYPES[extname(pathname)];
    const data = type && url.startsWith(`${APP_ORIGIN}/`) && (await readFile(join(root, pathname)).catch(() => null));
    if (!data) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    respond({ data, headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY } });
  });
}
