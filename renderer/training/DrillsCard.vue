<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../app/i18n.ts';
import AppButton from '../ui/controls/AppButton.vue';
import DayCard from './DayCard.vue';
import DrillMarks from './DrillMarks.vue';

const props = defineProps<{ results: (boolean | null)[] }>();

const words = computed(() => {
  const count = props.results.length;
  const done = props.results.filter((isRight) => isRight !== null).length;
  const right = props.results.filter(Boolean).length;
  if (count === 0) return { standing: t('drills.noneYet') };
  if (done === count) return { standing: t('drills.doneToday', { right, count }), action: t('drills.more') };
  if (done > 0) return { standing: t('drills.soFar', { done, count }), action: t('drills.goOn') };
  return { standing: t('drills.toCome', { count }), action: t('drills.start') };
});
</script>

<template>
  <DayCard id="drills" :title="t('drills.today')">
    <template #picture>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <circle cx="32" cy="32" r="32" fill="var(--felt)" />
        <circle cx="30" cy="34" r="21" fill="var(--paper)" />
        <circle cx="30" cy="34" r="14" fill="none" stroke="var(--coral)" stroke-width="5" />
        <circle cx="30" cy="34" r="6" fill="var(--coral)" />
        <path d="M30 34 49 15" stroke="var(--ink)" stroke-width="2.5" stroke-linecap="round" />
        <path d="m43 21 1-8 6-5 .5 5.5L56 14l-5 6z" fill="var(--brass)" stroke="var(--brass-deep)" />
      </svg>
    </template>
    <template #text>{{ words.standing }}</template>
    <DrillMarks :results="results" class="grow marks" />
    <AppButton v-if="words.action" to="/drills" aria-describedby="drills drills-text">{{ words.action }}</AppButton>
  </DayCard>
</template>

<style scoped>
svg {
  width: 2em;
}

.marks {
  font-size: 1.2em;
}
</style>
