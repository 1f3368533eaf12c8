import { nativeTheme } from 'electron';
import { GAMES } from '../engine/games.ts';
import type { Boot, Handlers } from './contract.ts';
import { Match } from './match/match.ts';
import { createMatch, createRematch } from './match/new-game.ts';
import { CATALOGUES } from './messages/catalogue.ts';
import type { Database } from './storage/database.ts';
import { loadGame, loadLedger } from './storage/games.ts';
import { gameSummary, history, unfinishedGames } from './storage/history.ts';
import { createProfile, listProfiles } from './storage/profiles.ts';
import { changeSettings, readSettings } from './storage/settings.ts';
import { profileStatistics } from './storage/statistics.ts';

const GAME_OPTIONS = Object.fromEntries(
  Object.entries(GAMES).map(([game, { seatCounts }]) => [game, { seatCounts }]),
) as Boot['games'];

/** What each call of the contract does. */
export function createHandlers(db: Database): Handlers {
  let match: Match | undefined;

  function openMatch(gameId: number): Match {
    match = new Match(db, loadGame(db, gameId));
    return match;
  }

  function boot(): Boot {
    const settings = readSettings(db);
    nativeTheme.themeSource = settings.theme;
    return { settings, locale: 'en', messages: CATALOGUES.en, games: GAME_OPTIONS };
  }

  return {
    'app.boot': boot,
    'settings.change': (changes) => {
      changeSettings(db, changes);
      return boot();
    },
    'profiles.list': () => listProfiles(db),
    'profiles.create': (fields) => createProfile(db, fields),
    'profiles.statistics': ({ profileId }) => profileStatistics(db, profileId),
    'games.unfinished': () => unfinishedGames(db),
    'games.history': (filter) => history(db, filter),
    'games.summary': ({ gameId }) => gameSummary(db, gameId),
    'games.ledger': ({ gameId, seat }) => loadLedger(db, gameId, seat),
    'match.create': (request) => createMatch(db, request),
    'match.rematch': ({ gameId }) => createRematch(db, gameId),
    'match.open': ({ gameId }) => openMatch(gameId).opening(),
    'match.act': ({ gameId, revision, action }) =>
      (match?.id === gameId ? match : openMatch(gameId)).act(revision, action),
  };
}
