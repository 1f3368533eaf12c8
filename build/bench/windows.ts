import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { SeatChoice } from '../../electron/contract/index.ts';
import type { Bridge, CallName, CallResult, Payload } from '../../electron/ipc/calls.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { scratchFolder } from './measure.ts';

export const ELECTRON = process.env.ELECTRON_EXEC_PATH ?? '';
export const THE_APP = '.';
export const EMPTY_APP = 'build/bench/empty-app';

export interface Running {
  electron: ElectronApplication;
  page: Page;
}

export async function withWindow<T>(
  folder: string,
  body: (running: Running) => Promise<T>,
  data = scratchFolder(),
): Promise<T> {
  const args = [folder, `--user-data-dir=${data}`];
  const electron = await _electron.launch({ executablePath: ELECTRON, args });
  try {
    const page = await electron.firstWindow();
    await page.waitForLoadState();
    return await body({ electron, page });
  } finally {
    await electron.close();
  }
}

export async function call<Name extends CallName>(
  page: Page,
  name: Name,
  payload: Payload<Name>,
): Promise<CallResult<Name>> {
  const reply = await page.evaluate(
    ([callName, data]) => (window as unknown as { bridge: Bridge }).bridge.call(callName as CallName, data as never),
    [name, payload] as [string, unknown],
  );
  if ('fault' in reply) throw new Error(reply.fault.code);
  return reply.value as CallResult<Name>;
}

export async function goTo(page: Page, path: string): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), path);
}

/** Opens a new game, in which the computer plays every seat but those of `people`. */
export async function openGame(page: Page, game: GameId, people: number): Promise<void> {
  const seats = [0, 1].map((seat): SeatChoice =>
    seat < people
      ? { kind: 'guest', name: `Guest ${seat}` }
      : { kind: 'computer', name: `Heron ${seat}`, opponent: 'heron' },
  );
  await goTo(page, '/history');
  await expect(page.locator('nav')).toBeVisible();
  await goTo(page, `/table/${await call(page, 'play.create', { game, seats, drawSeating: false })}`);
  await expect(page.locator('[data-next]')).toBeAttached();
}
