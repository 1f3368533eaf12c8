import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { inMain } from './in-main.ts';
import { compare, median, report } from './measure.ts';
import { SUBJECTS } from './subjects.ts';
import { EMPTY_APP, openGame, THE_APP, withWindow, type Running } from './windows.ts';

/** Measures frames a second, counting only the time during which an element that matches the selector is animating. */
function frameRate(page: Page, selector: string, seconds: number): Promise<number> {
  return page.evaluate(
    async ([moving, limit]) => {
      const isMoving = (): boolean =>
        [...document.querySelectorAll(moving)].some((element) => element.getAnimations().length > 0);
      let [frames, elapsed] = [0, 0];
      for (let before = await new Promise(requestAnimationFrame); elapsed < limit;) {
        const counts = isMoving();
        const now = await new Promise(requestAnimationFrame);
        if (counts) [frames, elapsed] = [frames + 1, elapsed + now - before];
        before = now;
      }
      return (1000 * frames) / elapsed;
    },
    [selector, seconds * 1000] as const,
  );
}

async function emptyFrameRate({ page }: Running): Promise<number> {
  await page.evaluate(() => {
    for (let index = 0; index < 52; index++) {
      const card = document.body.appendChild(document.createElement('div'));
      card.style.cssText = 'position: absolute; width: 100px; height: 140px; background: navy';
      card.animate(
        { transform: ['none', `translate(${index * 20}px, 500px)`] },
        { duration: 900, iterations: Infinity },
      );
    }
  });
  await setTimeout(1000);
  return frameRate(page, 'div', 5);
}

async function framesAtRest({ electron, page }: Running): Promise<number> {
  await openGame(page, SUBJECTS.long, 1);
  await setTimeout(4000);
  return inMain(electron, async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const pause = (ms: number): Promise<unknown> => new Promise((resolve) => globalThis.setTimeout(resolve, ms));
    let frames = 0;
    webContents.beginFrameSubscription(() => frames++);
    // Subscribing delivers the frame that is already on screen, so the count is reset after a pause.
    await pause(2000);
    if (frames === 0) throw new Error('Frames cannot be counted here');
    frames = 0;
    await pause(5000);
    webContents.endFrameSubscription();
    return frames;
  });
}

export async function benchFrames(): Promise<void> {
  const empty = await withWindow(EMPTY_APP, emptyFrameRate);
  await withWindow(THE_APP, async (running) => {
    const { page } = running;
    const deals: number[] = [];
    while (deals.length < 5) {
      const rate = frameRate(page, '[data-dealing] > :last-child', 1.5);
      await openGame(page, SUBJECTS.deal, 1);
      deals.push(await rate);
    }
    compare('a 52-card deal, against an empty app', median(deals), empty, 'frames a second', 'at least 0.95');
    for (const game of [SUBJECTS.long, SUBJECTS.busiest]) {
      await openGame(page, game, 0);
      compare(
        `a token’s move in ${game}, against an empty app`,
        await frameRate(page, '.token', 6),
        empty,
        'frames a second',
        'at least 0.95',
      );
    }
    report('frames drawn in five seconds at rest', await framesAtRest(running));
  });
}
