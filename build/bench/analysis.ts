import type { Page } from '@playwright/test';
import { playBotGame } from '../../engine/records/arena.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { ordinaryPlayers } from './engine.ts';
import { median, report } from './measure.ts';
import { timeToOpen } from './screens.ts';
import { COACHED, SUBJECTS, type Table } from './subjects.ts';
import { call, THE_APP, withWindow } from './windows.ts';

const SAMPLES = 101;
const JUMPS = 60;

export function medianGame({ game, houseRules, seats }: Pick<Table, 'game' | 'houseRules' | 'seats'>): GameRecord {
  const bots = ordinaryPlayers(game, seats);
  const records = Array.from({ length: SAMPLES }, (_, seed) => playBotGame(game, bots, `${seed}`, houseRules).record);
  return records.sort((a, b) => a.steps.length - b.steps.length)[SAMPLES >> 1];
}

/** Measures the time from moving the slider to the end of the frame that shows that step's table and options. */
export function timeToReach(page: Page, step: number): Promise<number> {
  return page.evaluate(async (target) => {
    const slider = document.querySelector('footer input[type=range]') as HTMLInputElement;
    const started = performance.now();
    slider.value = String(target);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise<void>((done) => {
      const isThere = (): boolean => Boolean(document.querySelector(`footer[data-at='${target}']`));
      const watcher = new MutationObserver(() => isThere() && (watcher.disconnect(), done()));
      watcher.observe(document.body, { attributeFilter: ['data-at'], subtree: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
  }, step);
}

export async function benchAnalysis(): Promise<void> {
  for (const [name, table] of Object.entries({ ...COACHED, [SUBJECTS.deal]: { game: SUBJECTS.deal } })) {
    if (name !== (process.env.TABLE ?? name)) continue;
    const record = medianGame(table);
    // Each game gets a new window, so that no code is already loaded and no review is already running.
    await withWindow(THE_APP, async ({ page }) => {
      const bytes = new TextEncoder().encode(JSON.stringify(record));
      const { gameId } = await call(page, 'files.importDropped', { files: [{ name: 'game.json', bytes }] });
      await page.waitForTimeout(2500);
      const opening = await timeToOpen(page, { path: `/games/${gameId}`, whole: 'footer[data-reviewed][data-at]' });
      report(`opening ${name}, of ${record.steps.length} steps`, opening, 'ms (at most 1,000)');
      const times: number[] = [];
      for (let jump = 1; jump <= JUMPS; jump++) {
        await page.waitForTimeout(100);
        times.push(await timeToReach(page, 1 + Math.floor(((jump * 0.618) % 1) * record.steps.length)));
      }
      report(
        '  moving to a step, median',
        median(times),
        `ms (at most 50), and ${Math.max(...times).toFixed(0)} at worst`,
      );
    });
  }
}
