<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import TextField from '../ui/controls/TextField.vue';

defineProps<{ game: GameId; seedError?: string }>();
const rules = defineModel<HouseRules>('rules', { required: true });
const seed = defineModel<string>('seed', { required: true });
</script>

<template>
  <div class="stack rules">
    <slot />
    <template v-if="GAME_UIS[game].HouseRules">
      <h2>{{ t('house.title') }}</h2>
      <component :is="GAME_UIS[game].HouseRules" v-model="rules" />
      <small class="soft">{{ t('house.text') }}</small>
    </template>
    <TextField v-model="seed" :label="t('house.seed')" :error="seedError" />
    <small class="soft">{{ t('house.seedHint') }}</small>
  </div>
</template>

<style scoped>
.rules {
  gap: 0.6em;
  padding: 1.2em;
}
</style>
