import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import { verify } from '../../engine/records/verify.ts';
import type { HandlersOf } from '../contract/index.ts';
import { counts } from '../contract/saved.ts';
import { loadGame } from '../database/load-game.ts';
import { faceCounts } from '../database/statistics.ts';
import type { AppState } from '../shell/app-state.ts';
import { improvementOf } from '../training/improvement.ts';

export function reviewHandlers(state: AppState): HandlersOf<'review'> {
  return {
    'review.game': ({ gameId }) => {
      const game = loadGame(state.db, gameId);
      // It would be a hint that nobody had marked, or a look at the other hands.
      if (game.status === 'unfinished' && (counts(game.origin) || GAMES[game.record.game].hasSecrets))
        throw new Refusal('stillPlaying');
      return state.reviews.review(game);
    },
    'review.cancel': ({ gameId }) => state.reviews.cancelReview(gameId),
    'review.improvement': (request) => improvementOf(state.db, state.reviews, request),
    'review.faces': ({ profileId }) => faceCounts(state.db, profileId),
    'review.seed': ({ gameId }) => {
      const { record, status } = loadGame(state.db, gameId);
      return { hash: record.seedSha256, seed: status === 'finished' ? record.seed : undefined };
    },
    'review.verify': ({ gameId }) => verify(loadGame(state.db, gameId).record),
  };
}
