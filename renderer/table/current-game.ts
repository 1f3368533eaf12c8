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

/** The game that the screen is about, if any, and its house rules. */
export const currentGame = shallowRef<CurrentGame>();

/** For as long as the calling screen is shown. */
export function setCurrentGame(source: () => CurrentGame | undefined): void {
  watchEffect(() => (currentGame.value = source()));
  onScopeDispose(() => (currentGame.value = undefined));
}

/** Formats a message that states a rule. If a house rule of the current game changes it, `under.RULE.KEY` is used instead. */
export const formatUnderRules: Translate = (key, ...given) => {
  const [params] = given as [object?];
  const rules = currentGame.value?.rules ?? {};
  const changed = Object.entries(rules).map(
    ([rule, value]) => value && tIfAny(`under.${rule}.${key}`, { ...rules, ...params }),
  );
  return changed.find(Boolean) || tChecked(key, params);
};

// What a game's form of house rules is built with.

/** One rule, for `v-model`. A rule that is off is left out altogether. */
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

/** The figures to offer, ending in the standard one. That is 0 where the standard game has none. */
export function numberRule(game: GameId, name: string): { choices: number[]; standard: number } {
  const rule = useSettings().boot.games[game].houseRules[name];
  if (rule.kind !== 'number') throw new TypeError(`The house rule ${name} is not a number.`);
  const { presets, standard = 0 } = rule;
  return { choices: [...presets, standard], standard };
}
