import { app } from 'electron';
import { GAMES } from '../../engine/games.ts';
import { RECORD_LIMITS } from '../../engine/read-record.ts';
import type { AppState } from '../app-state.ts';
import type { Boot, HandlersOf } from '../contract.ts';
import { CATALOGUES } from '../messages/catalogue.ts';
import { applySettings } from '../shell/appearance.ts';
import { changeSettings, readSettings } from '../storage/settings.ts';

const GAME_OPTIONS = Object.fromEntries(
  Object.entries(GAMES).map(([game, { seatCounts }]) => [game, { seatCounts }]),
) as Boot['games'];

export function appHandlers(state: AppState): HandlersOf<'app' | 'settings'> {
  const boot = (): Boot => ({
    settings: readSettings(state.db),
    locale: state.locale,
    messages: CATALOGUES[state.locale],
    games: GAME_OPTIONS,
    largestRecord: RECORD_LIMITS.bytes,
    dataFolder: state.vault.folder,
    damage: state.vault.damage,
    blocked: state.blocked,
  });

  return {
    'app.boot': boot,
    'app.dismissDamage': () => state.vault.dismissDamage(),
    'app.quit': () => app.quit(),
    'settings.change': (changes) => {
      changeSettings(state.db, changes);
      if (changes.theme || changes.language) applySettings(state);
      return boot();
    },
  };
}
