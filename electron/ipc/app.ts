import { app, clipboard } from 'electron';
import type { GameDefinition } from '../../engine/core/definition.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { LARGEST_DROP, type Boot, type FirstScreen, type GameFacts, type HandlersOf } from '../contract/index.ts';
import { gameSummary, history, opponentsMet } from '../database/history.ts';
import { edgeOf, loadingLedger } from '../database/ledger.ts';
import { abandonMatch } from '../database/matches.ts';
import { createProfile, listProfiles, profileFootprint, updateProfile } from '../database/profiles.ts';
import { changeSettings, readSettings } from '../database/settings.ts';
import { inSlices } from '../database/slices.ts';
import { allTotals, profileStatistics } from '../database/statistics.ts';
import { languageTag } from '../locales/languages.ts';
import { faultOf } from '../recovery/faults.ts';
import type { AppState } from '../shell/app-state.ts';
import { applySettings } from '../shell/appearance.ts';
import { firstScreenOf } from '../training/home.ts';
import { rewrite } from './rewrite.ts';

function factsOf({ seatCounts, houseRules, quick, play, hasSecrets = false }: GameDefinition): GameFacts {
  return { seatCounts, houseRules, quick, hasChoices: play !== undefined, hasSecrets };
}

const GAME_FACTS = Object.fromEntries(GAME_IDS.map((game) => [game, factsOf(GAMES[game])])) as Boot['games'];

function systemLocale(): string {
  // A Linux desktop's choice of formats is in LC_TIME, which Chromium does not read.
  const { LC_ALL, LC_TIME, LANG } = process.env;
  const chosen = process.platform === 'linux' && (LC_ALL || LC_TIME || LANG);
  return languageTag(chosen || app.getSystemLocale()) ?? app.getLocale();
}

export function appHandlers(state: AppState): HandlersOf<'app' | 'settings'> {
  const boot = (): Boot => ({
    settings: readSettings(state.preferences),
    locale: state.locale,
    systemLocale: systemLocale(),
    catalogue: JSON.stringify(state.messages),
    games: GAME_FACTS,
    largestDrop: LARGEST_DROP,
    dataFolder: state.data.path,
    data: state.data.status,
  });

  /** The page must be given its words even if the data turns out to be damaged, so that it can say so. */
  function firstScreen(): FirstScreen {
    try {
      if (state.data.status.opening > 0) return firstScreenOf(state.db);
    } catch (error) {
      state.data.giveUp(faultOf(error));
    }
    return { profiles: [] };
  }

  return {
    'app.boot': () => ({ ...firstScreen(), ...boot() }),
    'app.quit': () => app.quit(),
    'app.copy': ({ text }) => clipboard.writeText(text),
    'settings.change': async (changes) => {
      changeSettings(state.preferences, changes);
      if (changes.theme || changes.language) await applySettings(state);
      return boot();
    },
  };
}

export function savedHandlers(state: AppState): HandlersOf<'profiles' | 'games'> {
  return {
    'profiles.list': () => listProfiles(state.db),
    'profiles.create': (fields) => createProfile(state.db, fields),
    'profiles.update': ({ profileId, ...fields }) => updateProfile(state.db, profileId, fields),
    'profiles.footprint': ({ profileId }) => profileFootprint(state.db, profileId),
    'profiles.delete': ({ profileId }) => state.data.deleteProfile(profileId),
    'profiles.statistics': ({ profileId }) => profileStatistics(state.db, profileId),
    'profiles.totals': () => allTotals(state.db),
    'games.history': (filter) => history(state.db, filter),
    'games.opponents': ({ profileId }) => opponentsMet(state.db, profileId),
    'games.summary': ({ gameId }) => gameSummary(state.db, gameId),
    'games.ledger': ({ gameId, seat }) => inSlices(loadingLedger(state.db, gameId, seat)),
    'games.edge': ({ gameId, seat, rival }) => edgeOf(state.db, gameId, seat, rival),
    'games.discard': ({ gameId }) => rewrite(state, 'discardGame', gameId),
    'games.abandonMatch': ({ gameId }) => abandonMatch(state.db, gameId),
  };
}
