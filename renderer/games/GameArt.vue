<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import { GAME_UIS } from './index.ts';

defineProps<{ game: GameId }>();
</script>

<template>
  <div class="felt">
    <svg viewBox="0 0 300 220" aria-hidden="true">
      <circle cx="150" cy="110" r="100" fill="none" stroke="var(--felt-line)" stroke-width="1.5" />
      <circle cx="150" cy="110" r="94" fill="none" stroke="var(--felt-line)" stroke-dasharray="1 5" />
      <component :is="GAME_UIS[game].Art" />
    </svg>
  </div>
</template>

<style scoped>
div {
  position: relative;
  overflow: hidden;
}

div > svg {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
