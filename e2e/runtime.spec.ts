import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, globSync, mkdirSync, symlinkSync, utimesSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, testAlone as test } from './test.ts';

/** Makes a checkout that lacks Electron's own binary and is set up to use the fallback runtime instead. */
function fallenBack(folder) {
  cpSync('build', join(folder, 'build'), { recursive: true });
  cpSync('electron/files', join(folder, 'electron/files'), { recursive: true });
  cpSync('node_modules/electron', join(folder, 'node_modules/electron'), {
    recursive: true,
    filter: (path) => !path.endsWith('dist'),
  });
  symlinkSync(resolve('node_modules/@electron'), join(folder, 'node_modules/@electron'));
  mkdirSync(join(folder, '.cache'));
  symlinkSync(dirname(process.env.ELECTRON_EXEC_PATH), join(folder, '.cache/electron'));
}

test('after a fallback, Electron’s download is tried again once a day', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'Only Linux has a fallback');
  fallenBack(app.folder);
  let requests = 0;
  await using mirror = createServer((_request, response) => {
    requests += 1;
    response.writeHead(404).end();
  });
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
  const { PATH } = process.env;
  const env = { PATH, HOME: app.folder, ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/` };
  const script = "(await import('./build/setup/runtime.ts')).ensureRuntime()";
  const start = () => promisify(execFile)(process.execPath, ['--eval', script], { cwd: app.folder, env });

  expect((await start()).stderr).toMatch(/^Fetching Electron \d.*\n.*404.*\n.*ELECTRON_MIRROR\.\n$/);
  expect(requests).toBe(1);
  await start();
  expect(requests).toBe(1);

  const [note] = globSync('.cache/*.failed', { cwd: app.folder });
  const twoDaysAgo = new Date(Date.now() - 48 * 3_600_000);
  utimesSync(join(app.folder, note), twoDaysAgo, twoDaysAgo);
  await start();
  expect(requests).toBe(2);
});
