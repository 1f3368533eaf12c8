import { onScopeDispose, shallowRef, watchEffect } from 'vue';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { i18n, t } from '../app/i18n.ts';
import type { Room } from './game-ui.ts';

interface RulesInForce {
  game: Room;
  rules: HouseRules;
}

/** The game that the screen is about, if any, and its house rules. */
export const inForce = shallowRef<RulesInForce>();

/** For as long as the calling screen is shown. */
export function putInForce(source: () => RulesInForce | undefined): void {
  watchEffect(() => (inForce.value = source()));
  onScopeDispose(() => (inForce.value = undefined));
}

/** Words a message that states a rule. Where a house rule in force changes it, `under.RULE.KEY` is worded instead. */
export function wordInForce(key: string, params: Record<string, unknown> = {}): string {
  if (!inForce.value) return t(key, params);
  const { game, rules } = inForce.value;
  const changed = Object.entries(rules)
    .flatMap(([rule, value]) => (value ? [`under.${rule}.${key}`] : []))
    .find((variant) => i18n.global.te(variant));
  return t(changed ?? key, { ...game.ruleFigures?.(rules), ...params });
}
