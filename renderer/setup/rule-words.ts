import type { RulesKey } from '../../electron/contract.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import type { GameId } from '../../engine/games.ts';
import { ROOMS } from '../games/index.ts';

/** Empty for the standard rules. */
export function wordRules(game: GameId, rules: HouseRules): string {
  return ROOMS[game].wordHouseRules?.(rules).filter(Boolean).join(' · ') ?? '';
}

export const STANDARD_RULES: RulesKey = '{}';

export function readRulesKey(key: RulesKey): HouseRules {
  return JSON.parse(key) as HouseRules;
}

export function wordRulesKey(game: GameId, key: RulesKey): string {
  return wordRules(game, readRulesKey(key));
}
