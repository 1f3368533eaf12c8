<script setup lang="ts">
import { computed } from 'vue';
import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { money } from '../../app/i18n.ts';
import { numberRule, ruleModel } from '../../table/current-game.ts';
import ChoiceGroup from '../../ui/controls/ChoiceGroup.vue';
import ToggleSwitch from '../../ui/controls/ToggleSwitch.vue';

const rules = defineModel<CasinoTypes['rules']>({ required: true });
const evenMoney = ruleModel(rules, 'evenMoney', false);
const { choices, standard } = numberRule('casino', 'goal');
const goal = ruleModel(rules, 'goal', standard);
const goals = computed(() => choices.map((value) => ({ value, label: money(value) })));
</script>

<template>
  <ToggleSwitch v-model="evenMoney" :label="t('house.evenMoney')" :hint="t('house.evenMoneyHint')" />
  <ChoiceGroup v-model="goal" :label="t('house.goal')" :options="goals" />
</template>
