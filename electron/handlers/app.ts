import { app } from 'electron';
import { GAMES } from '../../engine/games.ts';
import type { AppState } from '../app-state.ts';
import { LARGEST_DROP, type Boot, type HandlersOf } from '../contract.ts';
import { CATALOGUES } from '../messages/catalogue.ts';
import { applySettings } from '../shell/appearance.ts';
import { changeSettings, readSettings } from '../storage/settings.ts';

const GAME_OPTIONS = Object.fromEntries(
  Object.entries(GAMES).map(([game, { seatCounts }]) => [game, { seatCounts }]),
) as Boot['games'];

export function appHandlers(state: AppState): HandlersOf<'app' | 'settings'> {
  const boot = (): Boot => ({
    settings: readSettings(state.preferences),
    locale: state.locale,
    messages: CATALOGUES[state.locale],
    games: GAME_OPTIONS,
    largestDrop: LARGEST_DROP,
    dataFolder: state.data.path,
    data: state.data.status,
  });

  return {
    'app.boot': boot,
    'app.quit': () => app.quit(),
    'settings.change': (changes) => {
      changeSettings(state.preferences, changes);
      if (changes.theme || changes.language) applySettings(state);
      return boot();
    },
  };
}
