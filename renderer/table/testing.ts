import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { onTestFinished, vi } from 'vitest';
import * as z from 'zod/mini';
import { DEFAULT_SETTINGS, settingsSchema } from '../../electron/contract/settings.ts';
import { loadGame } from '../../electron/database/load-game.ts';
import { playCalls } from '../../electron/ipc/play.ts';
import { loadCatalogue } from '../../electron/locales/catalogues.ts';
import { startGame } from '../../electron/play/new-game.ts';
import { faultOf } from '../../electron/recovery/faults.ts';
import { CRAB, scratchDatabase } from '../../electron/testing.ts';
import { setLanguage } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';

const ENGLISH = await loadCatalogue('en');

const MEI = { kind: 'guest', name: 'Mei' };

/** Sets up fresh stores on a fake clock. Their calls go to the real main-process handlers and a real database file. */
export function openPage(settings = {}) {
  const db = scratchDatabase();
  const changeSettings = { schema: z.partial(settingsSchema), handle: () => useSettings().boot };
  const calls = { ...playCalls({ db }), 'settings.change': changeSettings };
  async function call(name, payload) {
    try {
      return { value: structuredClone(await calls[name].handle(calls[name].schema.parse(structuredClone(payload)))) };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  }

  const pinia = setActivePinia(createPinia());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('window', { bridge: { call }, setTimeout });
  vi.stubGlobal('document', { documentElement: { classList: { toggle() {} } } });
  setLanguage(ENGLISH);
  useSettings().boot = { locale: 'en', settings: { ...DEFAULT_SETTINGS, ...settings } };
  onTestFinished(() => {
    disposePinia(pinia);
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  return {
    db,
    newGame: (game, seats = [MEI, CRAB]) => startGame(db, { game, seats, drawSeating: false }, 'test'),
    savedSteps: (gameId) => loadGame(db, gameId).record.steps,
  };
}

/** Waits for pending calls to resolve, without advancing the fake clock. */
export const replies = () => vi.advanceTimersByTimeAsync(0);
/** Advances the fake clock until every animation has finished. */
export const rest = () => vi.runAllTimersAsync();
