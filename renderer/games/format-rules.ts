import type { RulesKey } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { labels, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { GAME_UIS } from './index.ts';

export function isVariant(game: GameId, rules: HouseRules): boolean {
  const { variant } = useSettings().boot.games[game];
  if (!variant) return false;
  return Object.keys({ ...variant.rules, ...rules }).every((name) => variant.rules[name] === rules[name]);
}

/** Names a game's variant or describes its house rules, or returns an empty string for the standard rules. */
export function formatRules(game: GameId, rules: HouseRules): string {
  const { variant } = useSettings().boot.games[game];
  if (variant && isVariant(game, rules)) return t(`variant.${variant.name}.name`);
  return labels(...(GAME_UIS[game].formatHouseRules?.(rules) ?? []));
}

/** Names the standard rules, for a place where they stand beside the game's other rules. */
export function formatStandard(game: GameId): string {
  const { variant } = useSettings().boot.games[game];
  return t(variant ? `variant.${variant.name}.standard` : 'house.standard');
}

export const STANDARD_RULES: RulesKey = '{}';

export function readRulesKey(key: RulesKey): HouseRules {
  return JSON.parse(key) as HouseRules;
}

export function formatRulesKey(game: GameId, key: RulesKey): string {
  return formatRules(game, readRulesKey(key));
}
