<script setup lang="ts">
// This badge shows the coach's rating on a card or square. Screen readers skip it, as the list of options repeats it.
import { labels } from '../app/i18n.ts';
import AppIcon from '../ui/controls/AppIcon.vue';
import type { Mark } from './stage.ts';

defineProps<{ mark: Mark; named?: boolean }>();
</script>

<template>
  <span :class="['mark figures', { advised: mark.isAdvised, played: mark.isPlayed }]" aria-hidden="true">
    <small v-if="mark.isPlayed">{{ t(mark.isTried ? 'review.tried' : 'review.played') }}</small>
    <span><AppIcon v-if="mark.isAdvised" name="star" />{{ labels(named && mark.label, mark.chance) }}</span>
  </span>
</template>

<style scoped>
.mark {
  display: inline-flex;
  flex-direction: column;
  align-items: center;
  padding: 0.1em 0.55em;
  border: 2px solid var(--paper-shade);
  border-radius: 0.7em;
  background: var(--paper);
  box-shadow: 0 0.1em 0.4em var(--shadow-deep);
  color: var(--ink);
  font-size: max(11px, 0.95em);
  font-weight: 700;
  line-height: 1.2;
  white-space: nowrap;
  pointer-events: none;
}

.mark > span {
  display: flex;
  align-items: center;
  gap: 0.2em;
}

.played {
  border-color: var(--paper);
  background: var(--ink);
  color: var(--paper);
}

.advised {
  border-color: var(--brass-deep);
  background: var(--brass-lit);
  color: var(--ink);
}
</style>
