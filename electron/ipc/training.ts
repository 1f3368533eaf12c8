import * as z from 'zod/mini';
import type { GameId } from '../../engine/core/codes.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { textUpTo } from '../../engine/core/schemas.ts';
import { GAME_IDS } from '../../engine/games/index.ts';
import { readChallenge } from '../../engine/records/challenge.ts';
import type { SentChallenge } from '../contract/index.ts';
import { triesIn } from '../database/dailies.ts';
import type { DrillSet } from '../database/drills.ts';
import { loadingGame, type StoredGame } from '../database/load-game.ts';
import { inSlices } from '../database/slices.ts';
import { faceCounts } from '../database/statistics.ts';
import { isReviewable } from '../play/playback.ts';
import type { AppState } from '../shell/app-state.ts';
import { challengeCode, challengeResult, offerFor, startChallenge } from '../training/challenge.ts';
import { answerDrill, openDrill } from '../training/drill.ts';
import { DrillLines } from '../training/drill-lines.ts';
import { habitsOf } from '../training/habits.ts';
import { homeOf } from '../training/home.ts';
import { localDay } from '../training/local-day.ts';
import { checkedRatings, currentLadder, currentRatings, knownRatings, ratingChanges } from '../training/ratings.ts';
import { calendarOf, dailyResult, playDay, todayFor } from '../training/today.ts';
import { choosingPractice, openingTodaysDrills } from '../training/todays-drills.ts';
import { namesIn, ownId } from './current.ts';
import { call, nothing, ofGame, ofProfile, rowId, stepOrOrder } from './declare.ts';

/** A call for drills names no profile, so that the page can reach only the current profile's drills. */
const ofDrills = z.strictObject({ game: z.enum(GAME_IDS) });
const ofDrill = z.extend(ofDrills, { drillKey: textUpTo(100) });
const ofRating = z.extend(ofProfile, { game: z.enum(GAME_IDS), rules: textUpTo(200) });
const ofCode = z.extend(ofProfile, { code: textUpTo(20_000) });

export function trainingCalls(state: AppState) {
  const names = namesIn(state);
  const load = (gameId: number): Promise<StoredGame> => inSlices(loadingGame(state.db, gameId));

  const ownDrills = (game: GameId): DrillSet => ({ profileId: ownId(state), game });
  const drillLines = new DrillLines();

  return {
    'home.open': call(ofProfile, ({ profileId }) => homeOf(state.db, profileId)),
    'home.refresh': call(ofProfile, ({ profileId }) => homeOf(state.db, profileId), { unprompted: true }),
    'drills.today': call(nothing, async () => {
      await state.reviews.catchUpWithLatest();
      return inSlices(openingTodaysDrills(state.db, ownId(state), localDay(Date.now())));
    }),
    'drills.session': call(z.extend(ofDrills, { habit: z.optional(textUpTo(40)) }), async ({ game, habit }) => {
      await state.reviews.catchUpWithLatest();
      return inSlices(choosingPractice(state.db, ownDrills(game), localDay(Date.now()), habit));
    }),
    'drills.open': call(ofDrill, ({ game, drillKey }) => {
      drillLines.forget();
      return openDrill(state.db, { ...ownDrills(game), drillKey }, names);
    }),
    'drills.answer': call(z.extend(ofDrill, { step: stepOrOrder }), async ({ game, drillKey, step }) => {
      const drill = { ...ownDrills(game), drillKey };
      const result = await answerDrill(state.db, drill, step);
      drillLines.noteAnswer(drill, step);
      return result;
    }),
    'drills.lines': call(ofDrill, ({ game, drillKey }) =>
      inSlices(drillLines.showing(state.db, { ...ownDrills(game), drillKey })),
    ),

    'daily.play': call(z.extend(ofProfile, { day: z.iso.date() }), ({ profileId, day }) =>
      playDay(state.db, profileId, day, names),
    ),
    'daily.result': call(ofGame, ({ gameId }) => dailyResult(state.db, state.reviews, gameId)),
    'daily.streak': call(ofProfile, ({ profileId }) => todayFor(state.db, profileId).streak),
    'daily.calendar': call(
      z.extend(ofProfile, { month: z.string().check(z.regex(/^\d{4}-\d\d$/)) }),
      async ({ profileId, month }) => {
        await state.reviews.requireMissing(triesIn(state.db, profileId, month).map(({ gameId }) => gameId));
        return calendarOf(state.db, profileId, month);
      },
    ),
    'challenge.code': call(
      z.extend(ofGame, { profileId: z.optional(rowId) }),
      async ({ gameId, profileId }): Promise<SentChallenge | null> => {
        const code = await challengeCode(state.db, state.reviews, gameId, profileId);
        return code === null ? null : { ...readChallenge(code), code };
      },
    ),
    'challenge.read': call(ofCode, ({ code, profileId }) => offerFor(state.db, state.reviews, code, profileId)),
    'challenge.play': call(ofCode, ({ code, profileId }) =>
      startChallenge(state.db, readChallenge(code), profileId, names),
    ),
    'challenge.result': call(ofGame, ({ gameId }) => challengeResult(state.db, state.reviews, gameId)),
    // The page asks for the ratings three times: as stored, checked for outdated reviews, and fully reviewed.
    'ratings.known': call(ofProfile, ({ profileId }) => knownRatings(state.db, profileId)),
    'ratings.checked': call(ofProfile, ({ profileId }) => checkedRatings(state.db, state.reviews, profileId)),
    'ratings.current': call(ofProfile, ({ profileId }) => currentRatings(state.db, state.reviews, profileId)),
    'ratings.changes': call(ofGame, ({ gameId }) => ratingChanges(state.db, state.reviews, gameId)),
    'ratings.ladder': call(ofRating, (kind) => currentLadder(state.db, state.reviews, kind)),
    // The result is a `Review` as JSON, so that the main process need not parse the review of a long game.
    'review.game': call(ofGame, async ({ gameId }) => {
      if (!isReviewable(state.db, gameId)) throw new Refusal('stillPlaying');
      return state.reviews.review(gameId, load(gameId));
    }),
    'review.cancel': call(ofGame, ({ gameId }) => state.reviews.cancelReview(gameId)),
    'review.habits': call(ofRating, (request) => habitsOf(state.db, state.reviews, request)),
    'review.faces': call(ofProfile, ({ profileId }) => faceCounts(state.db, profileId)),
    'review.seed': call(ofGame, async ({ gameId }) => {
      const { record, status } = await load(gameId);
      return { hash: record.seedSha256, seed: status === 'finished' ? record.seed : undefined };
    }),
    'review.verify': call(ofGame, async ({ gameId }) => state.reviews.verify((await load(gameId)).record)),
  };
}
