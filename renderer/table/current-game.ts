import { computed, onScopeDispose, shallowRef, watchEffect, type Ref, type WritableComputedRef } from 'vue';
import type { Translate } from '../../electron/locales/translate.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { tChecked, tIfAny } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import type { GameUi } from './game-ui.ts';

interface CurrentGame {
  game: GameUi;
  rules: HouseRules;
}

/** This holds the game that the current screen is about, if any, and that game's house rules. */
export const currentGame = shallowRef<CurrentGame>();

/** Keeps `currentGame` equal to `source()` until the calling component is unmounted. */
export function setCurrentGame(source: () => CurrentGame | undefined): void {
  watchEffect(() => (currentGame.value = source()));
  onScopeDispose(() => (currentGame.value = undefined));
}

/** Formats a message that states a rule. If an active house rule has an `under.RULE.KEY` version, that one is used. */
export const formatUnderRules: Translate = (key, ...given) => {
  const [params] = given as [object?];
  const rules = currentGame.value?.rules ?? {};
  const changed = Object.entries(rules).map(
    ([rule, value]) => value && tIfAny(`under.${rule}.${key}`, { ...rules, ...params }),
  );
  return changed.find(Boolean) || tChecked(key, params);
};

/** Returns a writable ref to one house rule, for `v-model`. Setting it to `off` stores undefined. */
export function ruleModel<Rules, Name extends keyof Rules>(
  rules: Ref<Rules>,
  name: Name,
  off: NonNullable<Rules[Name]>,
): WritableComputedRef<NonNullable<Rules[Name]>> {
  return computed({
    get: () => rules.value[name] ?? off,
    set: (value) => (rules.value = { ...rules.value, [name]: value === off ? undefined : value }),
  });
}

/** Returns the values to offer for a numeric house rule. The last is the standard value, or 0 if there is none. */
export function numberRule(game: GameId, name: string): { choices: number[]; standard: number } {
  const rule = useSettings().boot.games[game].houseRules[name];
  if (rule.kind !== 'number') throw new TypeError(`The house rule ${name} is not a number.`);
  const { presets, standard = 0 } = rule;
  return { choices: [...presets, standard], standard };
}
