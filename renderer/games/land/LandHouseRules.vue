<script setup lang="ts">
import { computed } from 'vue';
import type { LandTypes } from '../../../engine/land/types.ts';
import { t } from '../../i18n.ts';
import { numberRule, ruleModel } from '../../setup/rule-model.ts';
import ChoiceGroup from '../../ui/ChoiceGroup.vue';

const rules = defineModel<LandTypes['rules']>({ required: true });
const { choices, standard } = numberRule('land', 'rounds');
const rounds = ruleModel(rules, 'rounds', standard);
const lengths = computed(() =>
  choices.map((value) => ({ value, label: value ? t('count.rounds', value) : t('house.noLimit') })),
);
</script>

<template>
  <ChoiceGroup v-model="rounds" :label="$t('house.rounds')" :options="lengths" />
</template>
