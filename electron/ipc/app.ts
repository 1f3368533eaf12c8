import { app, clipboard } from 'electron';
import * as z from 'zod/mini';
import { seatCountsOf, type GameDefinition } from '../../engine/core/definition.ts';
import { listUpTo, textUpTo, wholeNumber } from '../../engine/core/schemas.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { GAME_IDS, GAMES } from '../../engine/games/index.ts';
import { LARGEST_DROP, type Boot, type FirstScreen, type GameFacts } from '../contract/index.ts';
import { settingsSchema } from '../contract/settings.ts';
import { COLOURS, GENDERS, OUTCOMES } from '../contract/values.ts';
import { gameSummary, opponentsMet, PAGE_SIZE } from '../database/history.ts';
import { householdResults } from '../database/household.ts';
import { loadingLedger } from '../database/ledger.ts';
import { abandonMatch } from '../database/matches.ts';
import { createProfile, listProfiles, profileFootprint, updateProfile } from '../database/profiles.ts';
import { changeSettings, readSettings } from '../database/settings.ts';
import { inSlices } from '../database/slices.ts';
import { opponentsBeaten, profileStatistics, wealthIn } from '../database/statistics.ts';
import { languageTag } from '../locales/languages.ts';
import { faultOf } from '../recovery/faults.ts';
import type { AppState } from '../shell/app-state.ts';
import { applySettings } from '../shell/appearance.ts';
import { firstScreenOf } from '../training/home.ts';
import { listGames, reviewedGames } from '../training/listed-games.ts';
import { call, nothing, ofGame, ofProfile, ofSeat, rowId, typedText } from './declare.ts';
import { rewrite } from './rewrite.ts';

const profileFields = z.strictObject({
  name: typedText,
  gender: z.nullable(z.enum(GENDERS)),
  colour: z.enum(COLOURS),
});

const historyFilter = z.strictObject({
  profileId: z.optional(rowId),
  game: z.optional(z.enum(GAME_IDS)),
  opponent: z.optional(textUpTo(40)),
  outcome: z.optional(z.enum(OUTCOMES)),
  before: z.optional(rowId),
  count: z.optional(wholeNumber(1, PAGE_SIZE)),
});

function factsOf(game: GameDefinition): GameFacts {
  const { seatCounts, houseRules, play, hasSecrets = false } = game;
  const offered = variantOf(game);
  const variant = offered && { ...offered, seatCounts: seatCountsOf(game, offered.rules) };
  return { seatCounts, houseRules, variant, hasChoices: play !== undefined, hasSecrets };
}

const GAME_FACTS = Object.fromEntries(GAME_IDS.map((game) => [game, factsOf(GAMES[game])])) as Boot['games'];

function systemLocale(): string {
  // A Linux desktop puts its choice of date formats in LC_TIME, which Chromium does not read.
  const { LC_ALL, LC_TIME, LANG } = process.env;
  const chosen = process.platform === 'linux' && (LC_ALL || LC_TIME || LANG);
  return languageTag(chosen || app.getSystemLocale()) ?? app.getLocale();
}

export function appCalls(state: AppState) {
  const boot = (): Boot => ({
    settings: readSettings(state.preferences),
    systemLocale: systemLocale(),
    catalogue: JSON.stringify(state.catalogue),
    games: GAME_FACTS,
    largestDrop: LARGEST_DROP,
    dataFolder: state.data.path,
    data: state.data.status,
  });

  /** An error must not fail the page's first call, because the page needs its messages to report damaged data. */
  function firstScreen(): FirstScreen {
    try {
      if (state.data.status.opening > 0) return firstScreenOf(state.db);
    } catch (error) {
      state.data.giveUp(faultOf(error));
    }
    return { profiles: [] };
  }

  return {
    'app.boot': call(nothing, () => ({ ...firstScreen(), ...boot() })),
    'app.quit': call(nothing, () => app.quit()),
    'app.copy': call(z.strictObject({ text: typedText }), ({ text }) => clipboard.writeText(text)),
    'settings.change': call(z.partial(settingsSchema), async (changes) => {
      changeSettings(state.preferences, changes);
      if (changes.theme || changes.language) await applySettings(state);
      return boot();
    }),
  };
}

export function savedCalls(state: AppState) {
  return {
    'profiles.list': call(nothing, () => listProfiles(state.db)),
    'profiles.create': call(profileFields, (fields) => createProfile(state.db, fields)),
    'profiles.update': call(z.extend(profileFields, ofProfile.shape), ({ profileId, ...fields }) =>
      updateProfile(state.db, profileId, fields),
    ),
    'profiles.footprint': call(ofProfile, ({ profileId }) => profileFootprint(state.db, profileId)),
    'profiles.delete': call(ofProfile, ({ profileId }) => state.data.deleteProfile(profileId)),
    'profiles.statistics': call(ofProfile, ({ profileId }) => profileStatistics(state.db, profileId)),
    'profiles.wealth': call(z.extend(ofProfile, { game: z.enum(GAME_IDS) }), ({ profileId, game }) =>
      wealthIn(state.db, profileId, game),
    ),
    'profiles.marks': call(z.extend(ofProfile, { game: z.enum(GAME_IDS) }), ({ profileId, game }) =>
      opponentsBeaten(state.db, profileId, game),
    ),
    'profiles.household': call(nothing, () => householdResults(state.db)),
    'games.history': call(historyFilter, (filter) => listGames(state.db, filter)),
    'games.reviewed': call(
      z.strictObject({ gameIds: listUpTo(PAGE_SIZE, rowId), profileId: z.optional(rowId), withEarlier: z.boolean() }),
      (request) => reviewedGames(state.db, state.reviews, request),
    ),
    // Each opponent is written as `profile:ID`, `computer:NAME` or `guest`.
    'games.opponents': call(ofProfile, ({ profileId }) => opponentsMet(state.db, profileId)),
    'games.summary': call(ofGame, ({ gameId }) => gameSummary(state.db, gameId)),
    'games.ledger': call(ofSeat, ({ gameId, seat }) => inSlices(loadingLedger(state.db, gameId, seat))),
    'games.discard': call(ofGame, ({ gameId }) => rewrite(state, 'discardGame', gameId)),
    'games.abandonMatch': call(ofGame, ({ gameId }) => abandonMatch(state.db, gameId)),
  };
}
