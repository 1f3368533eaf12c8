// This benchmark times Show me and exploring in the real window, from the press to the end of the frame that answers it.
import type { Page } from '@playwright/test';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { medianGame, timeToReach } from './analysis.ts';
import { longestBlock } from './blocks.ts';
import { inMain } from './in-main.ts';
import { gamesOr, median, report } from './measure.ts';
import { timeToOpen } from './screens.ts';
import { COACHED } from './subjects.ts';
import { call, THE_APP, withWindow, type Running } from './windows.ts';

const MOVES_EXPLORED = 3;
/** The table refuses an answer that comes sooner than this after the last. */
const PAUSE_MS = 450;
const ANSWERS = '[data-answers] button:not([aria-disabled=true])';

/** Clicks the last element that `press` matches, and waits for one that `until` matches. */
function timePress(page: Page, selectors: { press: string; until: string }): Promise<number> {
  return page.evaluate(async ({ press, until }) => {
    const started = performance.now();
    [...document.querySelectorAll<HTMLElement>(press)].at(-1)?.click();
    await new Promise<void>((done) => {
      const watcher = new MutationObserver(() => document.querySelector(until) && (watcher.disconnect(), done()));
      watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - started;
  }, selectors);
}

interface Sample {
  ms: number;
  blocked: number;
  /** These are the processor times of the main process and the page, which a busy machine changes little. */
  main: number;
  page: number;
}

function processorTimes({ electron }: Running): Promise<number[]> {
  return inMain(electron, ({ app }) => {
    const { user, system } = process.cpuUsage();
    const page = app.getAppMetrics().find(({ type }) => type === 'Tab')?.cpu.cumulativeCPUUsage ?? 0;
    return [(user + system) / 1000, 1000 * page];
  });
}

async function sample(running: Running, selectors: { press: string; until: string }): Promise<Sample> {
  await running.page.waitForTimeout(PAUSE_MS);
  const measured = { ms: 0, main: 0, page: 0 };
  const blocked = await longestBlock(running, async () => {
    const before = await processorTimes(running);
    measured.ms = await timePress(running.page, selectors);
    [measured.main, measured.page] = (await processorTimes(running)).map((time, at) => time - before[at]);
  });
  return { ...measured, blocked };
}

function reportSamples(what: string, samples: Sample[], limit: number): void {
  const [ms, blocked, main, page] = (['ms', 'blocked', 'main', 'page'] as const).map((key) =>
    samples.map((each) => each[key]),
  );
  const worst = (values: number[]): string => Math.max(...values).toFixed(0);
  report(`${what}, median of ${samples.length}`, median(ms), `ms (at most ${limit}), and ${worst(ms)} at worst`);
  report('  the main process is blocked for', Math.max(...blocked), 'ms at worst (at most 100)');
  report('  processor time in the main process, median', median(main), `ms, and ${worst(main)} at worst`);
  report('  processor time in the page, median', median(page), `ms, and ${worst(page)} at worst`);
}

export async function benchLines(): Promise<void> {
  for (const [name, table] of Object.entries(COACHED)) {
    if (name !== (process.env.TABLE ?? name)) continue;
    const bytes = new TextEncoder().encode(JSON.stringify(medianGame(table)));
    await withWindow(THE_APP, async (running) => {
      const { page } = running;
      const { gameId = 0 } = await call(page, 'files.importDropped', { files: [{ name: 'game.json', bytes }] });
      // With no animation, a move is timed until the chances and options after it are on the screen.
      await call(page, 'settings.change', { speed: 'instant' });
      await page.reload();
      await timeToOpen(page, { path: `/games/${gameId}`, whole: 'footer[data-reviewed][data-at]' });
      const { choices } = JSON.parse(await call(page, 'review.game', { gameId })) as GradedReview;
      const [lines, moves]: Sample[][] = [[], []];
      const positions = gamesOr(20);
      for (let index = 1; index <= positions; index++) {
        await timeToReach(page, choices[Math.floor((index * (choices.length - 1)) / positions)].step);
        lines.push(await sample(running, { press: '[aria-keyshortcuts=S]', until: 'section.lines' }));
        await page.keyboard.press('Escape');
        await timePress(page, { press: '[aria-keyshortcuts=E]', until: '[data-made="0"]' });
        for (let made = 1; made <= MOVES_EXPLORED && (await page.locator(ANSWERS).count()) > 0; made++)
          moves.push(await sample(running, { press: ANSWERS, until: `[data-made="${made}"]` }));
        await page.keyboard.press('Escape');
      }
      reportSamples(`a line in ${name}`, lines, 200);
      reportSamples(`a move explored in ${name}`, moves, 100);
    });
  }
}
