import { readChallenge } from '../../engine/records/challenge.ts';
import { verify } from '../../engine/records/verify.ts';
import type { HandlersOf } from '../contract/index.ts';
import { triesIn } from '../database/dailies.ts';
import { loadGame } from '../database/load-game.ts';
import { faceCounts } from '../database/statistics.ts';
import { checkReviewable } from '../play/playback.ts';
import type { AppState } from '../shell/app-state.ts';
import { challengeCode, challengeResult, startChallenge, type Names } from '../training/challenge.ts';
import { drillSessionOf } from '../training/drill-session.ts';
import { answerDrill, openDrill } from '../training/drill.ts';
import { habitsOf } from '../training/habits.ts';
import { homeOf } from '../training/home.ts';
import { localDay } from '../training/local-day.ts';
import { currentLadder, knownRatings, ratedSeats, ratingChanges, ratingsOf, whyUnrated } from '../training/ratings.ts';
import { calendarOf, dailyResult, playDay, todayFor } from '../training/today.ts';

export function trainingHandlers(
  state: AppState,
): HandlersOf<'home' | 'drills' | 'daily' | 'challenge' | 'ratings' | 'review'> {
  const names: Names = (occupant) => state.t(occupant === 'guest' ? 'setup.guest' : `opponent.${occupant}.name`);

  return {
    'home.open': ({ profileId }) => homeOf(state.db, profileId),
    'drills.session': ({ habit, ...drillSet }) => drillSessionOf(state.db, drillSet, localDay(Date.now()), habit),
    'drills.open': (request) => openDrill(state.db, request, names),
    'drills.answer': ({ step, ...request }) => answerDrill(state.db, request, step),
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
    'ratings.current': ({ profileId }) => ratingsOf(state.db, state.reviews, profileId),
    'ratings.seats': ({ gameId }) => ratedSeats(state.db, gameId),
    'ratings.changes': ({ gameId }) => ratingChanges(state.db, state.reviews, gameId),
    'ratings.whyNot': ({ gameId }) => whyUnrated(state.db, gameId),
    'ratings.ladder': (kind) => currentLadder(state.db, state.reviews, kind),
    'review.game': ({ gameId }) => {
      const game = loadGame(state.db, gameId);
      checkReviewable(game);
      return state.reviews.review(game);
    },
    'review.cancel': ({ gameId }) => state.reviews.cancelReview(gameId),
    'review.habits': (request) => habitsOf(state.db, state.reviews, request),
    'review.faces': ({ profileId }) => faceCounts(state.db, profileId),
    'review.seed': ({ gameId }) => {
      const { record, status } = loadGame(state.db, gameId);
      return { hash: record.seedSha256, seed: status === 'finished' ? record.seed : undefined };
    },
    'review.verify': ({ gameId }) => verify(loadGame(state.db, gameId).record),
  };
}
