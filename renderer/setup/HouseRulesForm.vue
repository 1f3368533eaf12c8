<script setup lang="ts">
import { computed, type WritableComputedRef } from 'vue';
import type { GameId } from '../../engine/definition.ts';
import type { HouseRules } from '../../engine/house-rules.ts';
import { money, t } from '../i18n.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import TextField from '../ui/TextField.vue';
import ToggleSwitch from '../ui/ToggleSwitch.vue';

defineProps<{ game: GameId; seedError?: string }>();
const rules = defineModel<HouseRules>('rules', { required: true });
const seed = defineModel<string>('seed', { required: true });

/** A rule that is off is left out altogether. */
function rule<Name extends keyof HouseRules>(
  name: Name,
  off: Required<HouseRules>[Name],
): WritableComputedRef<Required<HouseRules>[Name]> {
  return computed({
    get: () => (rules.value[name] ?? off) as Required<HouseRules>[Name],
    set: (value) => (rules.value = { ...rules.value, [name]: value === off ? undefined : value }),
  });
}
const [evenMoney, courseShuffle] = [rule('evenMoney', false), rule('courseShuffle', false)];
const [goal, rounds] = [rule('goal', 15_000), rule('rounds', 0)];

const goals = computed(() => [7_500, 10_000, 15_000].map((value) => ({ value, label: money(value) })));
const lengths = computed(() =>
  [30, 60, 0].map((value) => ({ value, label: value ? t('count.rounds', value) : t('house.noLimit') })),
);
</script>

<template>
  <div class="stack rules">
    <h2>{{ $t('house.title') }}</h2>
    <ToggleSwitch
      v-if="game === 'hook'"
      v-model="courseShuffle"
      :label="$t('house.courseShuffle')"
      :hint="$t('house.courseShuffleHint')"
    />
    <ChoiceGroup v-else-if="game === 'land'" v-model="rounds" :label="$t('house.rounds')" :options="lengths" />
    <template v-else>
      <ToggleSwitch v-model="evenMoney" :label="$t('house.evenMoney')" :hint="$t('house.evenMoneyHint')" />
      <ChoiceGroup v-model="goal" :label="$t('house.goal')" :options="goals" />
    </template>
    <small class="soft">{{ $t('house.text') }}</small>
    <TextField v-model="seed" :label="$t('house.seed')" :error="seedError" />
    <small class="soft">{{ $t('house.seedHint') }}</small>
  </div>
</template>

<style scoped>
.rules {
  gap: 0.6em;
  padding: 1.2em;
}
</style>
