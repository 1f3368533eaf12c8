// What a game's form of house rules is built with.
import { computed, type Ref, type WritableComputedRef } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import { useSettings } from '../app/settings.ts';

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
