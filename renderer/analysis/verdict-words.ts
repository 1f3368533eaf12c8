import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t } from '../app/i18n.ts';
import { ROOMS } from '../games/index.ts';
import { wordLoss } from './format.ts';

export function wordVerdict(game: GameId, { verdict, players }: GradedReview, names: string[]): string | undefined {
  if (!verdict) return undefined;
  const [winner, loser] = [verdict.winner, 1 - verdict.winner];
  const cause = verdict.cause === 'skill' ? 'skill' : ROOMS[game].hasDice ? 'dice' : 'cards';
  return t(`verdict.${cause}`, {
    winner: names[winner],
    loser: names[loser],
    kept: wordLoss(players[winner].skill),
    lost: wordLoss(players[loser].skill),
  });
}
