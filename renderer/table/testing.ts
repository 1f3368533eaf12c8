import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { onTestFinished, vi } from 'vitest';
import { PAYLOADS } from '../../electron/contract/index.ts';
import { DEFAULT_SETTINGS } from '../../electron/contract/settings.ts';
import { loadGame } from '../../electron/database/load-game.ts';
import { playHandlers } from '../../electron/ipc/play.ts';
import { messages as en } from '../../electron/locales/en/index.ts';
import { startGame } from '../../electron/play/new-game.ts';
import { faultOf } from '../../electron/recovery/faults.ts';
import { CRAB, scratchDatabase } from '../../electron/testing.ts';
import { setLanguage } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';

const MEI = { kind: 'guest', name: 'Mei' };

/** Fresh stores on a fake clock, with the main process's own handlers and a database file behind the bridge. */
export function openPage(settings = {}) {
  const db = scratchDatabase();
  const handlers = { ...playHandlers({ db }), 'settings.change': () => useSettings().boot };
  async function call(name, payload) {
    try {
      return { value: structuredClone(await handlers[name](PAYLOADS[name].parse(structuredClone(payload)))) };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  }

  const pinia = setActivePinia(createPinia());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('window', { bridge: { call }, setTimeout });
  vi.stubGlobal('document', { documentElement: { classList: { toggle() {} } } });
  setLanguage('en', en);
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

/** Lets calls come back, with no time passing. */
export const replies = () => vi.advanceTimersByTimeAsync(0);
/** Lets every animation play out. */
export const rest = () => vi.runAllTimersAsync();
