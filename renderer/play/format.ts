import type { TableEnding } from '../../electron/contract/index.ts';
import type { Distinction } from '../../engine/core/distinctions.ts';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import type { Review } from '../../engine/records/review.ts';
import { verdictSentences } from '../analysis/format.ts';
import { asSentence, t } from '../app/i18n.ts';
import { formatUnderRules } from '../table/current-game.ts';
import { shortNameOf } from '../table/format.ts';

/** Says how the game ended. Where people play together, it does not name the one whose leaving ended it. */
export function formatEnding({ ranking, ending }: Finish, { round, scores, out }: View, isShared: boolean): string {
  const [first, second] = ranking;
  const isLastIn = isShared && out.length === ranking.length - 1;
  return formatUnderRules(`result.${isLastIn ? 'lastIn' : ending}`, {
    winner: shortNameOf(first),
    loser: shortNameOf(second),
    round,
    lead: scores[first] - scores[second],
  });
}

export function formatDistinction({ kind, figure, standing }: Distinction): string {
  const feat = t(`feat.${kind}`, { figure, standing: standing === 'own' ? 'own' : 'best' });
  return standing === 'shared' ? t('result.shared', { feat }) : feat;
}

/**
 * Says one thing about a game: the most telling part of the coach's verdict, or else the player's distinction. That a
 * character played better tells a player little, so anything at which they led the table comes before it.
 */
export function formatRemark({ summary, distinctions }: TableEnding, review: Review | null): string | undefined {
  const seat = distinctions.findIndex(Boolean);
  const distinction = distinctions[seat];
  const feat = distinction
    ? asSentence(t('result.feat', { name: shortNameOf(seat), feat: formatDistinction(distinction) }))
    : undefined;
  if (review?.kind !== 'board' || !review.verdict) return feat;

  const names = summary.seats.map((_, each) => shortNameOf(each));
  const { skill, luck, slip } = verdictSentences(summary.game, review.verdict, review.choices, names);
  const { cause, luckiest, winner, playedBest } = review.verdict;
  const isConsoled = playedBest !== null && playedBest !== seat && distinction?.standing === 'sole';
  return slip || (cause === 'luck' && luckiest === winner && luck) || (isConsoled && feat) || skill;
}
