// A window has no state without a window manager, so these tests get a desktop. Only `npm run test:long` runs them.
import { sized } from '../engine/testing.ts';
import { LinuxDesktop } from './linux-desktop.ts';
import { expect, testAlone } from './test.ts';

const PLACE = { x: 60, y: 70, width: 1000, height: 680 };

const stateOf = (app) =>
  app.inMain(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    if (window.isMinimized()) return 'minimised';
    // The size shows that the window manager has done what was asked.
    const isWide = window.getBounds().width >= 1390;
    if (window.isFullScreen()) return isWide && 'full screen';
    return window.isMaximized() ? isWide && 'maximised' : window.getBounds();
  });

const CHANGES = {
  maximised: ['maximize'],
  minimised: ['minimize'],
  'full screen': ['setFullScreen', true],
};
const WAYS_BACK = { maximised: ['unmaximize'], 'full screen': ['setFullScreen', false] };

async function change(app, call, expected) {
  await app.inMain(({ BrowserWindow }, [method, ...args]) => BrowserWindow.getAllWindows()[0][method](...args), call);
  await expect.poll(() => stateOf(app)).toEqual(expected);
}

for (const states of [
  [],
  ['maximised'],
  ['full screen'],
  ['minimised'],
  ['maximised', 'full screen'],
  ['maximised', 'minimised'],
])
  testAlone(`a window comes back after closing ${states.join(' and then ') || 'where it was put'}`, async ({ app }) => {
    testAlone.skip(sized(true, false) || process.platform !== 'linux');
    const desktop = new LinuxDesktop();
    try {
      await desktop.open();
      await app.open(desktop.env);
      await change(app, ['setBounds', PLACE], PLACE);
      // The first opening of each test also shows that a plain window does not creep across the screen.
      await app.close();
      await app.open(desktop.env);
      await expect.poll(() => stateOf(app)).toEqual(PLACE);
      for (const state of states) await change(app, CHANGES[state], state);
      await app.close();

      await app.open(desktop.env);
      const layers = [PLACE, ...states.filter((state) => state !== 'minimised')];
      await expect.poll(() => stateOf(app)).toEqual(layers.at(-1));
      while (layers.length > 1) await change(app, WAYS_BACK[layers.pop()], layers.at(-1));
    } finally {
      await app.close();
      await desktop.close();
    }
  });
