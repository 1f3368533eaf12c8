import { app } from 'electron';
import type { GameDefinition } from '../../engine/core/definition.ts';
import { GAME_IDS, GAMES } from '../../engine/games.ts';
import type { AppState } from '../app-state.ts';
import { LARGEST_DROP, type HandlersOf } from '../contract.ts';
import { CATALOGUES } from '../messages/catalogue.ts';
import type { Boot, GameFacts } from '../models/settings.ts';
import { applySettings } from '../shell/appearance.ts';
import { changeSettings, readSettings } from '../storage/settings.ts';

function factsOf({ seatCounts, houseRules, quick, play, hasSecrets = false }: GameDefinition): GameFacts {
  return { seatCounts, houseRules, quick, hasChoices: play !== undefined, hasSecrets };
}

const GAME_FACTS = Object.fromEntries(GAME_IDS.map((game) => [game, factsOf(GAMES[game])])) as Boot['games'];

export function appHandlers(state: AppState): HandlersOf<'app' | 'settings'> {
  const boot = (): Boot => ({
    settings: readSettings(state.preferences),
    locale: state.locale,
    messages: CATALOGUES[state.locale],
    games: GAME_FACTS,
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
