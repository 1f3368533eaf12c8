<script setup lang="ts">
// This section holds the rarely used options: a very large table, house rules and a chosen seed.
import { ref, watch } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import FoldedSection from '../ui/controls/FoldedSection.vue';
import TextField from '../ui/controls/TextField.vue';

const props = defineProps<{ game: GameId; largeTables: number[]; seedError?: string }>();
const seatCount = defineModel<number>('seatCount', { required: true });
const rules = defineModel<HouseRules>('rules', { required: true });
const seed = defineModel<string>('seed', { required: true });

const isOpen = ref(props.largeTables.includes(seatCount.value));
watch(
  () => props.seedError,
  (error) => (isOpen.value ||= Boolean(error)),
);
</script>

<template>
  <FoldedSection v-model="isOpen" :title="t('setup.more')" class="more">
    <ChoiceGroup
      v-if="largeTables.length > 0"
      v-model="seatCount"
      :label="t('setup.largeTable')"
      :options="largeTables.map((value) => ({ value, label: String(value) }))"
    />
    <template v-if="GAME_UIS[game].HouseRules">
      <component :is="GAME_UIS[game].HouseRules" v-model="rules" />
      <small class="soft">{{ t('house.text') }}</small>
    </template>
    <TextField v-model="seed" :label="t('house.seed')" :error="seedError" />
    <small class="soft">{{ t('house.seedHint') }}</small>
  </FoldedSection>
</template>

<style scoped>
.more {
  --gap: 0.6em;
}
</style>
