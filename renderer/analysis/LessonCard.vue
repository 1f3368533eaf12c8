<script setup lang="ts">
import { computed } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatLoss, formatMoment } from './format.ts';

const props = defineProps<{ game: GameSummary; review: GradedReview; seat: number }>();
const CASES_SHOWN = 6;

const occupant = computed(() => props.game.seats[props.seat]);
const lesson = computed(() => props.review.players[props.seat].lesson);
const cases = computed(() => {
  const steps = lesson.value?.steps.slice(0, CASES_SHOWN);
  return props.review.choices.filter(({ step }) => steps?.includes(step));
});
const hasDrills = computed(
  () => occupant.value.profileId !== null && props.game.status === 'finished' && lesson.value?.question !== 'quit',
);
</script>

<template>
  <section class="panel stack lesson" aria-labelledby="lesson">
    <div class="row wrap">
      <div class="grow">
        <p class="label clip">{{ t('lesson.titleOf', { name: occupant.name }) }}</p>
        <h2 id="lesson">{{ t(lesson ? `habit.${lesson.habit}.name` : 'lesson.noneTitle') }}</h2>
      </div>
      <slot />
    </div>
    <template v-if="lesson">
      <p>
        {{ t(`habit.${lesson.habit}.did`, { ...lesson.figures, count: lesson.count }) }}
        <strong :title="t('lesson.points')">{{ t('lesson.cost', { points: formatLoss(lesson.loss) }) }}</strong>
        <small v-if="lesson.loss > 1" class="soft">{{ t('lesson.points') }}</small>
      </p>
      <div class="row wrap">
        <p class="grow advice">{{ t(`habit.${lesson.habit}.advice`) }}</p>
        <AppButton
          v-if="hasDrills"
          look="main"
          icon="target"
          :to="`/drills/${occupant.profileId}/${game.game}?habit=${lesson.habit}`"
          >{{ t('lesson.practise') }}</AppButton
        >
      </div>
      <p class="row wrap cases">
        <span class="soft">{{ t('lesson.where') }}</span>
        <RouterLink
          v-for="choice in cases"
          :key="choice.step"
          :to="`/replay/${game.id}?step=${choice.step}`"
          class="link"
          >{{ formatMoment(game.game, choice) }}</RouterLink
        >
      </p>
    </template>
    <p v-else class="soft">{{ t('lesson.none') }}</p>
  </section>
</template>

<style scoped>
.lesson {
  gap: 0.6em;
  border-left: 0.4em solid var(--brass);
}

small {
  display: block;
}

h2 {
  font-size: 1.6em;
}

.advice {
  min-width: 16em;
  padding: 0.6em 0.9em;
  border-radius: 0.5em;
  background: var(--surface-sunk);
  font-weight: 550;
}

.cases {
  gap: 0.2em 0.9em;
  font-size: 0.92em;
}
</style>
