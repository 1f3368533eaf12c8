import type { Page } from '@playwright/test';
import { compare, median } from './measure.ts';
import { THE_APP, withWindow } from './windows.ts';

/** Each is open once all that the selector names is there. */
const SCREENS = {
  'the home screen': { path: '/', whole: 'main:has(#today):has(#drills):has(.tiles)' },
  'a profile': { path: '/profiles/1', whole: 'main:has(canvas):has(#calendar ~ strong):has(a[href*="/games/"])' },
};
const VISITS = 15;

/** From the change of address to the end of the frame that shows the screen. */
function timeToOpen(page: Page, screen: { path: string; whole: string }): Promise<number> {
  return page.evaluate(async ({ path, whole }) => {
    const started = performance.now();
    location.hash = path;
    await new Promise<void>((done) => {
      const watcher = new MutationObserver(() => document.querySelector(whole) && (watcher.disconnect(), done()));
      watcher.observe(document.body, { childList: true, subtree: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
  }, screen);
}

/** In the real window, with a large and a small data folder, while whatever old games are left are being reviewed. */
export async function benchScreens(folders: string[]): Promise<void> {
  const times = folders.map(() => Object.values(SCREENS).map((): number[] => []));
  const visit = (folder: string, index: number): Promise<void> =>
    withWindow(
      THE_APP,
      async ({ page }) => {
        await page.waitForTimeout(2500);
        for (let count = 0; count < VISITS; count++) {
          for (const [at, screen] of [...Object.values(SCREENS).entries()].reverse()) {
            times[index][at].push(await timeToOpen(page, screen));
            await page.waitForTimeout(300);
          }
        }
      },
      folder,
    );
  for (let round = 0; round < 3; round++) for (const [index, folder] of folders.entries()) await visit(folder, index);
  Object.keys(SCREENS).forEach((name, at) => {
    compare(
      `opening ${name}, 10,000 games against 100`,
      median(times[0][at]),
      median(times[1][at]),
      'ms',
      'at most 1.2',
    );
  });
}
