import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { GAME_IDS } from '../../engine/games/index.ts';
import { inMain } from './in-main.ts';
import { compare, report } from './measure.ts';
import { SUBJECTS } from './subjects.ts';
import { EMPTY_APP, openGame, THE_APP, withWindow, type Running } from './windows.ts';

const PLAY_MS = 15_000;

/** Returns the total working set of all the app's processes, in megabytes. */
function workingSets({ electron }: Running): Promise<number> {
  return inMain(electron, ({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
  );
}

/** Measures memory after collecting garbage, since uncollected garbage could hide a leak or look like one. */
async function retained(running: Running): Promise<{ total: number; heap: number; nodes: number }> {
  const session = await running.page.context().newCDPSession(running.page);
  await setTimeout(2000);
  await session.send('HeapProfiler.collectGarbage');
  await inMain(running.electron, () => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
  });
  await setTimeout(2000);
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { total: await workingSets(running), heap: usedSize / 2 ** 20, nodes };
}

/** Opens each game, watches it for a second, skips to its end, and waits for its result to show. */
async function playGames({ page }: Running, count: number): Promise<void> {
  for (let number = 0; number < count; number++) {
    await openGame(page, GAME_IDS[(count - number) % GAME_IDS.length], 0);
    await setTimeout(1000);
    await page.keyboard.press('s');
    await expect(page.locator('#card-title')).toBeVisible();
  }
}

export async function benchMemory(): Promise<void> {
  const empty = await withWindow(EMPTY_APP, (running) => setTimeout(PLAY_MS).then(() => workingSets(running)));
  for (const game of [SUBJECTS.long, SUBJECTS.busiest]) {
    await withWindow(THE_APP, async (running) => {
      await openGame(running.page, game, 0);
      await setTimeout(PLAY_MS);
      compare(
        `memory in mid-game of ${game}, against an empty app`,
        await workingSets(running),
        empty,
        'MB',
        'at most 1.15',
      );
    });
  }
  await withWindow(THE_APP, async (running) => {
    await playGames(running, 5);
    const fifth = await retained(running);
    await playGames(running, 45);
    const fiftieth = await retained(running);
    compare('memory after the 50th game, against the 5th', fiftieth.total, fifth.total, 'MB', 'no growth');
    compare('of which the page’s JavaScript heap', fiftieth.heap, fifth.heap, 'MB', 'no growth');
    report('more DOM nodes', fiftieth.nodes - fifth.nodes);
  });
}
