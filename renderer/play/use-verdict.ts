import { computed, type ComputedRef, type Ref } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import type { Finish } from '../../engine/core/prompt.ts';
import type { Review } from '../../engine/records/review.ts';
import { formatVerdict } from '../analysis/format.ts';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useQuery, useQueryFailures } from '../app/use-query.ts';
import { useStage } from '../table/stage.ts';

/** Explains a game's result from the coach's review or, without one, from its largest catch or its ledger. */
export function useVerdict(
  gameId: number,
  game: GameId,
  { winner, ranking: [seat, rival], ending }: Finish,
  review: Ref<Review | null | undefined>,
): ComputedRef<string | undefined> {
  const names = useStage().seats.map(seatName);
  const failures = useQueryFailures();
  const edge = useQuery(async () =>
    review.value?.kind === 'off' ? call('games.edge', { gameId, seat, rival }) : null,
  );

  return computed(() => {
    const told = review.value;
    if (told === undefined) return failures.size > 0 ? undefined : t('review.working');
    if (told?.kind === 'board') return formatVerdict(game, told, names);
    if (winner === null || ending === 'quit') return undefined;
    if (told?.kind === 'cards') {
      const best = told.catches.find((moment) => moment.seat === winner);
      return best ? t('verdict.bestCatch', { ...best, winner: names[seat] }) : t('verdict.shuffle');
    }
    if (!edge.value) return undefined;
    const { reason, amount } = edge.value;
    return t(`edge.${reason}`, { winner: names[seat], loser: names[rival], amount });
  });
}
