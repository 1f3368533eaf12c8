<script setup lang="ts">
// These marks sit on an edge of their parent, so that the layout does not shift when they load.
import type { Opponent } from '../../engine/core/bot.ts';
import AppIcon from '../ui/controls/AppIcon.vue';
import type { ShownLadder } from './ladder.ts';

defineProps<{ opponent: Opponent; ladder: ShownLadder }>();
</script>

<template>
  <span class="row marks">
    <span v-if="ladder.beatenInMatch.includes(opponent)" class="row">
      <AppIcon name="star" />{{ t('ladder.beatenInMatch') }}
    </span>
    <span v-else-if="ladder.beaten.includes(opponent)" class="row">
      <AppIcon name="check" />{{ t('ladder.beaten') }}
    </span>
  </span>
</template>

<style scoped>
.marks {
  position: absolute;
  inset: auto 0 -0.95em;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.15em 0.3em;
  font-size: max(11px, 0.78em);
  font-weight: 650;
}

.marks > span {
  gap: 0.15em;
  padding: 0.05em 0.6em;
  border: 1px solid var(--paper);
  border-radius: 1em;
  background: var(--good-on-paper);
  color: var(--paper);
}
</style>
