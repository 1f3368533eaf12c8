import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { CallName, CallResult, Payload } from '../../electron/ipc/calls.ts';
import { reading } from '../../electron/database/database.ts';
import { saveDrills } from '../../electron/database/drills.ts';
import { GAMES } from '../../engine/games/index.ts';
import { RECORD_LIMITS } from '../../engine/records/read-record.ts';
import { inMain } from './in-main.ts';
import { compare, report } from './measure.ts';
import { databaseOf } from './storage.ts';
import { longGame, SUBJECTS } from './subjects.ts';
import { call, goTo, THE_APP, withWindow, type Running } from './windows.ts';

const DRILLS = 5000;
const BACKLOG = { games: 2000, seconds: 30 };

/** Does some work, and returns the longest time in milliseconds for which the main process was blocked during it. */
export async function longestBlock({ electron }: Running, work: () => Promise<unknown>): Promise<number> {
  await inMain(electron, () => {
    const delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 2 });
    Object.assign(globalThis, { delays }).delays.enable();
  });
  // The monitor measures the gaps between its own ticks, so the pauses let it tick once before the work and once after.
  await setTimeout(50);
  await work();
  await setTimeout(50);
  return inMain(electron, () => {
    const { delays } = globalThis as unknown as { delays: { disable(): void; max: number } };
    return (delays.disable(), delays.max / 1e6);
  });
}

/** Makes a call, and reports the longest time for which the main process was blocked during it. */
async function timeBlock<Name extends CallName>(
  running: Running,
  what: string,
  name: Name,
  payload: Payload<Name>,
): Promise<CallResult<Name>> {
  let [result, seconds] = [undefined as CallResult<Name>, ''];
  const longest = await longestBlock(running, async () => {
    const started = performance.now();
    result = await call(running.page, name, payload);
    seconds = ((performance.now() - started) / 1000).toFixed(2);
  });
  report(what, longest, `ms at most at once (at most 100), of ${seconds} s`);
  return result;
}

export async function benchBlocks(): Promise<void> {
  const [record, early] = [longGame({ steps: RECORD_LIMITS.steps }), longGame({ turns: 200 })];
  const db = databaseOf(0, []);
  const habit = GAMES[record.game].play?.opposites?.[0][0] ?? '';
  const drills = Array.from({ length: DRILLS }, (_, index) => ({ step: 200, habit, loss: 0.1, drillKey: `${index}` }));
  db.transaction(() => saveDrills(db, { profileId: 1, game: record.game }, 0, early, drills));
  db.close();

  async function measure(running: Running): Promise<void> {
    await timeBlock(running, 'Home, with 5,000 drills', 'home.open', { profileId: 1 });
    await timeBlock(running, 'a sitting of them', 'drills.session', { game: record.game });
    const files = [{ name: 'long.json', bytes: new TextEncoder().encode(JSON.stringify(record)) }];
    const { gameId = 0 } = await call(running.page, 'files.importDropped', { files });
    await timeBlock(running, 'opening 200,000 steps on the board', 'playback.open', { gameId });
    await timeBlock(running, 'their ledger', 'games.ledger', { gameId, seat: 0 });
    const step = record.steps.length;
    const copy = await timeBlock(running, 'playing on from their end', 'play.playOn', { gameId, step });
    await timeBlock(running, 'opening that at the table', 'play.open', { gameId: copy });
    const undone = await timeBlock(running, 'Undo', 'play.undo', { gameId: copy });
    await timeBlock(running, 'Discard', 'games.discard', { gameId: undone });
  }
  await withWindow(THE_APP, measure, dirname(db.sqlite.name));
}

/** Leaves the app idle on one screen, and measures how many old games it reviews and the processor time for each. */
async function catchUpOn(path: string): Promise<{ games: number; msEach: number }> {
  const db = databaseOf(BACKLOG.games, [SUBJECTS.long]);
  db.close();
  const reviewed = (): number =>
    reading(db.sqlite.name, (sqlite) => Number(sqlite.prepare('SELECT count(*) FROM reviews').pluck().get()));
  async function measure({ electron, page }: Running): Promise<{ games: number; msEach: number }> {
    const cpu = (): Promise<number> =>
      inMain(electron, () => (process.cpuUsage().user + process.cpuUsage().system) / 1000);
    await goTo(page, path);
    while (reviewed() === 0) await setTimeout(100);
    const [gamesBefore, cpuBefore] = [reviewed(), await cpu()];
    await setTimeout(1000 * BACKLOG.seconds);
    const games = reviewed() - gamesBefore;
    return { games, msEach: ((await cpu()) - cpuBefore) / games };
  }
  return withWindow(THE_APP, measure, dirname(db.sqlite.name));
}

export async function benchCatchingUp(): Promise<void> {
  const [home, settings] = [await catchUpOn('/'), await catchUpOn('/settings')];
  compare('old games reviewed in 30 s, on Home against Settings', home.games, settings.games, 'games', 'about 1');
  compare('processor time for each', home.msEach, settings.msEach, 'ms', 'about 1');
}
