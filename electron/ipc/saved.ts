import type { HandlersOf } from '../contract/index.ts';
import { discardGame } from '../database/games.ts';
import { gameSummary, history } from '../database/history.ts';
import { edgeOf, loadLedger } from '../database/ledger.ts';
import { createProfile, listProfiles, profileFootprint, updateProfile } from '../database/profiles.ts';
import { allTotals, profileStatistics } from '../database/statistics.ts';
import type { AppState } from '../shell/app-state.ts';

export function libraryHandlers(state: AppState): HandlersOf<'profiles' | 'games'> {
  return {
    'profiles.list': () => listProfiles(state.db),
    'profiles.create': (fields) => createProfile(state.db, fields),
    'profiles.update': ({ profileId, ...fields }) => updateProfile(state.db, profileId, fields),
    'profiles.footprint': ({ profileId }) => profileFootprint(state.db, profileId),
    'profiles.delete': ({ profileId }) => state.data.deleteProfile(profileId),
    'profiles.statistics': ({ profileId }) => profileStatistics(state.db, profileId),
    'profiles.totals': () => allTotals(state.db),
    'games.history': (filter) => history(state.db, filter),
    'games.summary': ({ gameId }) => gameSummary(state.db, gameId),
    'games.ledger': ({ gameId, seat }) => loadLedger(state.db, gameId, seat),
    'games.edge': ({ gameId, seat, rival }) => edgeOf(state.db, gameId, seat, rival),
    'games.discard': ({ gameId }) => discardGame(state.db, gameId),
  };
}
