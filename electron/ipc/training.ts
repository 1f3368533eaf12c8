import type { GameId } from '../../engine/core/codes.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { readChallenge } from '../../engine/records/challenge.ts';
import type { HandlersOf } from '../contract/index.ts';
import { triesIn } from '../database/dailies.ts';
import type { DrillSet } from '../database/drills.ts';
import { loadingGame, type StoredGame } from '../database/load-game.ts';
import { currentProfile } from '../database/settings.ts';
import { inSlices } from '../database/slices.ts';
import { faceCounts } from '../database/statistics.ts';
import { isReviewable } from '../play/playback.ts';
import type { AppState } from '../shell/app-state.ts';
import { challengeCode, challengeResult, startChallenge, type Names } from '../training/challenge.ts';
import { choosingDrills } from '../training/drill-session.ts';
import { answerDrill, openDrill } from '../training/drill.ts';
import { habitsOf } from '../training/habits.ts';
import { homeOf } from '../training/home.ts';
import { localDay } from '../training/local-day.ts';
import { checkedRatings, currentLadder, currentRatings, knownRatings, ratingChanges } from '../training/ratings.ts';
import { calendarOf, dailyResult, playDay, todayFor } from '../training/today.ts';

export function trainingHandlers(
  state: AppState,
): HandlersOf<'home' | 'drills' | 'daily' | 'challenge' | 'ratings' | 'review'> {
  const names: Names = (occupant) => state.t(occupant === 'guest' ? 'setup.guest' : `opponent.${occupant}.name`);

  const load = (gameId: number): Promise<StoredGame> => inSlices(loadingGame(state.db, gameId));

  function ownDrills(game: GameId): DrillSet {
    const profile = currentProfile(state.db);
    if (!profile) throw new Refusal('noProfile');
    return { profileId: profile.id, game };
  }

  return {
    'home.open': ({ profileId }) => homeOf(state.db, profileId),
    'home.refresh': ({ profileId }) => homeOf(state.db, profileId),
    'drills.session': async ({ game, habit }) => {
      await state.reviews.catchUpWithLatest();
      return inSlices(choosingDrills(state.db, ownDrills(game), localDay(Date.now()), habit));
    },
    'drills.open': ({ game, drillKey }) => openDrill(state.db, { ...ownDrills(game), drillKey }, names),
    'drills.answer': ({ game, drillKey, step }) => answerDrill(state.db, { ...ownDrills(game), drillKey }, step),

    'daily.play': ({ profileId, day }) => playDay(state.db, profileId, day, names),
    'daily.result': ({ gameId }) => dailyResult(state.db, state.reviews, gameId),
    'daily.streak': ({ profileId }) => todayFor(state.db, profileId).streak,
    'daily.calendar': async ({ profileId, month }) => {
      await state.reviews.require(triesIn(state.db, profileId, month).map(({ gameId }) => gameId));
      return calendarOf(state.db, profileId, month);
    },
    'challenge.code': ({ gameId, profileId }) => challengeCode(state.db, state.reviews, gameId, profileId),
    'challenge.read': ({ code }) => readChallenge(code),
    'challenge.play': ({ code, profileId }) => startChallenge(state.db, readChallenge(code), profileId, names),
    'challenge.result': ({ gameId }) => challengeResult(state.db, state.reviews, gameId),
    'ratings.known': ({ profileId }) => knownRatings(state.db, profileId),
    'ratings.checked': ({ profileId }) => checkedRatings(state.db, state.reviews, profileId),
    'ratings.current': ({ profileId }) => currentRatings(state.db, state.reviews, profileId),
    'ratings.changes': ({ gameId }) => ratingChanges(state.db, state.reviews, gameId),
    'ratings.ladder': (kind) => currentLadder(state.db, state.reviews, kind),
    'review.game': async ({ gameId }) => {
      if (!isReviewable(state.db, gameId)) throw new Refusal('stillPlaying');
      return state.reviews.review(await load(gameId));
    },
    'review.cancel': ({ gameId }) => state.reviews.cancelReview(gameId),
    'review.habits': (request) => habitsOf(state.db, state.reviews, request),
    'review.faces': ({ profileId }) => faceCounts(state.db, profileId),
    'review.seed': async ({ gameId }) => {
      const { record, status } = await load(gameId);
      return { hash: record.seedSha256, seed: status === 'finished' ? record.seed : undefined };
    },
    'review.verify': async ({ gameId }) => state.reviews.verify((await load(gameId)).record),
  };
}
