<script setup lang="ts">
// This list says what each of a harbour's stars takes. After a try, it also says which of them the try has earned.
import type { Goal } from '../../electron/contract/index.ts';
import { formatGoal } from './format.ts';
import StarMark from './StarMark.vue';

defineProps<{ goals: Goal[]; met?: boolean[] }>();
</script>

<template>
  <ul :class="['figures', { tried: met }]" :aria-label="t('voyage.goals')">
    <li v-for="(goal, index) in goals" :key="index" :style="{ '--order': index }">
      <StarMark :is-earned="met?.[index] ?? true" />
      {{ formatGoal(goal) }}
      <span v-if="met" class="unseen">{{ t(met[index] ? 'voyage.goal.met' : 'voyage.goal.missed') }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1em;
  font-size: max(11px, 0.9em);
  font-weight: 600;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.3em;
}

.tried {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.3em;
  line-height: 1.15;
  text-align: center;
}

.tried li {
  flex-direction: column;
}

.tried .star {
  font-size: 3em;
}

.tried .earned {
  animation: shine 0.5s calc(0.25s * var(--order)) var(--ease-out) backwards;
}

@keyframes shine {
  from {
    opacity: 0;
    transform: scale(2) rotate(-50deg);
  }
}
</style>
