import type { RulesKey } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { labels, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { GAME_UIS } from './index.ts';

export function isQuick(game: GameId, rules: HouseRules): boolean {
  const { quick } = useSettings().boot.games[game];
  if (!quick) return false;
  return Object.keys({ ...quick, ...rules }).every((name) => quick[name] === rules[name]);
}

/** Describes a game's house rules, or returns an empty string for the standard rules. */
export function formatRules(game: GameId, rules: HouseRules): string {
  if (isQuick(game, rules)) return t('length.quick');
  return labels(...(GAME_UIS[game].formatHouseRules?.(rules) ?? []));
}

export const STANDARD_RULES: RulesKey = '{}';

export function readRulesKey(key: RulesKey): HouseRules {
  return JSON.parse(key) as HouseRules;
}

export function formatRulesKey(game: GameId, key: RulesKey): string {
  return formatRules(game, readRulesKey(key));
}
