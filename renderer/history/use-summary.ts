import type { ShallowRef } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { readRulesKey } from '../games/format-rules.ts';
import { ROOMS } from '../games/index.ts';
import { putInForce } from '../table/rules-in-force.ts';

/** The saved game that a screen is about. Its rules are the ones in force there. */
export function useSummary(gameId: number): ShallowRef<GameSummary | undefined> {
  const summary = useQuery(() => call('games.summary', { gameId }));
  putInForce(() => summary.value && { game: ROOMS[summary.value.game], rules: readRulesKey(summary.value.rules) });
  return summary;
}
