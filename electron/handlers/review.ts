import { Refusal } from '../../engine/core/refusal.ts';
import { verify } from '../../engine/core/verify.ts';
import { GAMES } from '../../engine/games.ts';
import type { AppState } from '../app-state.ts';
import { accuracyOverTime } from '../coach/accuracy.ts';
import { inWorker } from '../coach/reviewer.ts';
import type { HandlersOf } from '../contract.ts';
import { loadGame } from '../storage/load-game.ts';
import { faceCounts } from '../storage/statistics.ts';

export function reviewHandlers(state: AppState): HandlersOf<'review'> {
  return {
    'review.game': ({ gameId }) => {
      const { record, origin, status } = loadGame(state.db, gameId);
      // It would be a hint that nobody had marked, or a look at the other hands.
      if (status === 'unfinished' && (origin === 'played' || GAMES[record.game].hasSecrets))
        throw new Refusal('stillPlaying');
      return inWorker('review', record);
    },
    'review.accuracy': (request) => accuracyOverTime(state.db, request, inWorker),
    'review.faces': ({ profileId }) => faceCounts(state.db, profileId),
    'review.seed': ({ gameId }) => {
      const { record, status } = loadGame(state.db, gameId);
      return { hash: record.seedSha256, seed: status === 'finished' ? record.seed : undefined };
    },
    'review.verify': ({ gameId }) => verify(loadGame(state.db, gameId).record),
  };
}
