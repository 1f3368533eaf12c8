import type { Page } from '@playwright/test';
import { inMain } from './in-main.ts';
import { compare, median } from './measure.ts';
import { THE_APP, withWindow, type Running } from './windows.ts';

/** A screen counts as open once its `whole` selector matches, which means that all its parts are on the page. */
const SCREENS = {
  'a profile': { path: '/profiles/1', whole: 'main:has(.cards):has(a[href*="/games/"])' },
  History: { path: '/history', whole: 'main:has(select):has([data-game])' },
  'the sea chart': { path: '/voyage', whole: 'main:has(.sea):has(#harbour)' },
  'the home screen': { path: '/', whole: 'main:has(#today):has(#drills):has(.tiles)' },
};
const ROUNDS = 5;

type Times = Record<string, number[]>;

/** Measures the time from changing the address to the end of the frame that shows the screen. */
export function timeToOpen(page: Page, screen: { path: string; whole: string }): Promise<number> {
  return page.evaluate(async ({ path, whole }) => {
    const started = performance.now();
    location.hash = path;
    await new Promise<void>((done) => {
      const watcher = new MutationObserver(() => document.querySelector(whole) && (watcher.disconnect(), done()));
      watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
  }, screen);
}

async function visit(page: Page, count: number, times: Times): Promise<void> {
  for (let number = 0; number < count; number++) {
    for (const [name, screen] of Object.entries(SCREENS)) {
      (times[name] ??= []).push(await timeToOpen(page, screen));
      await page.waitForTimeout(200);
    }
  }
}

/** Waits until backups are idle. They look for work every 2 seconds, so 3 with no utility process is enough. */
async function upkeepDone({ electron, page }: Running): Promise<void> {
  for (let idle = 0; idle < 3000; idle += 250) {
    await page.waitForTimeout(250);
    if (await inMain(electron, ({ app }) => app.getAppMetrics().some(({ type }) => type === 'Utility'))) idle = 0;
  }
}

/** Times screens with a large and a small data folder. The large one's games are being reviewed meanwhile. */
export async function benchScreens(folders: string[]): Promise<void> {
  const [large, small] = folders.map((): Times => ({}));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, times] of [large, small].entries()) {
      const measure = async (running: Running): Promise<void> => {
        await upkeepDone(running);
        await visit(running.page, 12, times);
      };
      await withWindow(THE_APP, measure, folders[index]);
    }
  }
  for (const name of Object.keys(SCREENS))
    compare(`opening ${name}, 10,000 games against 100`, median(large[name]), median(small[name]), 'ms', 'at most 1.2');
}
