import { computed, type ComputedRef } from 'vue';
import type { CasinoEvent } from '../../../engine/games/casino/types.ts';
import { useGameLog } from '../../table/game-log.ts';
import { paymentFor } from '../board/format.ts';

/** The outcome is what the bet gained or lost. It is undefined until the die has landed. */
export type PlacedBet = CasinoEvent & { type: 'bet'; outcome?: number };

/** Returns this turn's bet, as far as the log has told it. */
export function usePlacedBet(): ComputedRef<PlacedBet | undefined> {
  const gameLog = useGameLog();
  return computed(() => {
    const bet = (gameLog.turn as CasinoEvent[]).find((event) => event.type === 'bet');
    return bet && { ...bet, outcome: paymentFor(gameLog.turn, 'betWon', 'betLost')?.amount };
  });
}
