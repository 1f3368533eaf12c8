import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';
import { formatLoss } from './format.ts';

export function formatVerdict(game: GameId, { verdict, players }: GradedReview, names: string[]): string | undefined {
  if (!verdict) return undefined;
  const [winner, loser] = [verdict.winner, 1 - verdict.winner];
  const cause = verdict.cause === 'skill' ? 'skill' : GAME_UIS[game].hasDice ? 'dice' : 'cards';
  return t(`verdict.${cause}`, {
    winner: names[winner],
    loser: names[loser],
    kept: formatLoss(players[winner].skill),
    lost: formatLoss(players[loser].skill),
  });
}
