import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test, testAlone } from './test.ts';

test('the page has no Node, and only the bridge', async ({ app, page }) => {
  expect(
    await page.evaluate(() => ['require', 'process', 'Buffer', 'module'].filter((name) => name in window)),
  ).toEqual([]);
  expect(await page.evaluate(() => Object.keys(window.bridge))).toEqual(['call', 'onCommand']);
  expect(
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences()),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
});

testAlone('the page cannot navigate, open a window, make a request or get a permission', async ({ app, page }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end('reached')).listen(0, '127.0.0.1');
  server.on('connection', () => connections++);
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;

  const outcomes = await page.evaluate(async (url) => {
    const loads = (element) =>
      new Promise((resolve) =>
        Object.assign(element, { onload: () => resolve('loaded'), onerror: () => resolve('refused') }),
      );
    const script = document.createElement('script');
    script.textContent = 'window.injected = true';
    document.body.append(script);
    return {
      fetch: await fetch(url, { mode: 'no-cors' }).catch(() => 'refused'),
      image: await loads(Object.assign(new Image(), { src: url })),
      socket: await loads(new WebSocket(url.replace('http', 'ws'))),
      window: window.open(url),
      inlineScript: 'injected' in window,
      notifications: await Notification.requestPermission(),
    };
  }, address);
  expect(outcomes).toEqual({
    fetch: 'refused',
    image: 'refused',
    socket: 'refused',
    window: null,
    inlineScript: false,
    notifications: 'denied',
  });

  // Besides the page's content security policy, Electron's session blocks requests, even those of the main process.
  const behindThePolicy = await app.inMain(async ({ BrowserWindow, net }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const navigation = new Promise((resolve) => webContents.once('will-frame-navigate', resolve));
    await webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    const outside = await net.fetch('app://hook-and-dice/%2e%2e/..%2f..%2feslint.config.js');
    return [(await navigation).defaultPrevented, await net.fetch(url).catch((error) => error.message), outside.status];
  }, address);
  expect(behindThePolicy).toEqual([true, 'net::ERR_BLOCKED_BY_CLIENT', 404]);
  expect(connections).toBe(0);
  server.close();
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');
});

test('every call refuses a malformed payload', async ({ app, page }) => {
  const names = await app.inMain(({ app }) => {
    const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`);
    const { createCalls, state } = require('./out/main/main.cjs');
    return Object.keys(createCalls(state));
  });
  expect(names).toContain('play.act');
  const calls = [...names, 'constructor', 'no.such.call'].flatMap((name) =>
    [null, 'text', 7, [], { unknown: 1 }, { gameId: '1 OR 1' }, { profileId: -1 }].map((payload) => [name, payload]),
  );
  calls.push(['play.act', { gameId: 1, revision: 0, action: { kind: 'roll', face: 6 } }]);
  const replies = await page.evaluate((list) => Promise.all(list.map((args) => window.bridge.call(...args))), calls);
  expect(calls.filter((_, index) => replies[index].fault?.code !== 'badCall')).toEqual([]);
});

test('a page that is not the app’s own gets no answer', async ({ app, page }) => {
  await page.locator('h1').waitFor();
  const reply = await app.inMain(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.loadURL('about:blank');
    return webContents.executeJavaScript(`window.bridge.call('profiles.list')`);
  });
  expect(reply.fault.code).toBe('badCall');
});
