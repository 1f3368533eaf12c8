<script setup lang="ts">
import type { WeighedStep } from '../../engine/coach/advice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatChance, formatStep } from './format.ts';

defineProps<{ game: GameId; options: (WeighedStep & { tag?: string })[] }>();
</script>

<template>
  <ul class="figures">
    <li v-for="({ step, chance, tag }, index) in options" :key="index" :class="['row', { first: index === 0 }]">
      <span class="grow">{{ formatStep(game, step) }}</span>
      <small v-if="tag">{{ tag }}</small>
      <span>{{ formatChance(chance) }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: 0.12em 0.5em;
  border-radius: 0.4em;
  text-align: left;
}

.first {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 650;
}
</style>
