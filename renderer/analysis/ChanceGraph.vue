<script setup lang="ts">
// This graph plots the chance to win through the game, and marks each of one seat's mistakes.
import { computed } from 'vue';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { percent, t } from '../app/i18n.ts';
import { useStage } from '../table/stage.ts';
import { seatLine } from '../ui/art/seat-colours.ts';
import LineChart from '../ui/charts/LineChart.vue';
import { fallOf } from './format.ts';
import StepSlider from './StepSlider.vue';

const props = defineProps<{ review: GradedReview; seat: number; slips: GradedChoice[] }>();
defineEmits<{ seek: [step: number] }>();
const stage = useStage();

const MOST_MARKED = 150;

/** Each choice gets one point before it and one just after, so that a mistake shows as a drop. */
const points = computed(() => {
  const { chances, choices } = props.review;
  const chosen = new Set(choices.map(({ step }) => step));
  const ofChoices = choices.flatMap(({ step, round, best, played }) => [
    { step, round, seats: best.chances },
    { step: step + 0.2, round, seats: played.chances },
  ]);
  return [...chances.filter(({ step }) => !chosen.has(step)), ...ofChoices].sort((a, b) => a.step - b.step);
});
const steps = computed(() => points.value.map(({ step }) => step));
const rounds = computed(() => points.value.map(({ round }) => round));
const [first, last] = [computed(() => steps.value[0]), computed(() => steps.value[steps.value.length - 1])];

const isForTwo = computed(() => props.review.players.length === 2);
const lines = computed(() =>
  (isForTwo.value ? [props.seat] : [...props.review.players.keys()]).map((seat) => ({
    ...(isForTwo.value ? { colour: seatLine(seat).colour } : seatLine(seat)),
    values: points.value.map(({ seats }) => 100 * seats[seat]),
    filled: seat === props.seat,
  })),
);

const marks = computed(() =>
  props.slips
    .toSorted((a, b) => b.loss - a.loss)
    .slice(0, MOST_MARKED)
    .map((slip) => ({
      step: slip.step,
      grade: slip.grade,
      title: t('review.slipAt', { name: stage.nameOf(slip.seat), round: slip.round, ...fallOf(slip) }),
      style: {
        left: `${(100 * (slip.step - first.value)) / Math.max(1, last.value - first.value)}%`,
        top: `${100 * (1 - slip.best.chance)}%`,
        height: `${100 * slip.loss}%`,
      },
    })),
);
</script>

<template>
  <LineChart
    :label="isForTwo ? t('review.chart', { name: stage.nameOf(seat) }) : t('review.chartOfAll')"
    :x="steps"
    :lines="lines"
    :range="[0, 100]"
    :rounds="rounds"
    :format-y="(value) => percent(value / 100)"
  >
    <StepSlider :first="first" :last="last" @seek="$emit('seek', $event)" />
    <i
      v-for="{ step, grade, title, style } in marks"
      :key="step"
      :class="['slip', grade]"
      :style="style"
      :title="title"
      aria-hidden="true"
      @click="$emit('seek', step)"
    />
  </LineChart>
</template>

<style scoped>
.slip {
  --size: 7px;

  position: absolute;
  width: 2px;
  margin-left: -1px;
  background: var(--bad);
  cursor: pointer;
}

.slip::after {
  content: '';
  position: absolute;
  bottom: 0;
  left: 50%;
  width: var(--size);
  height: var(--size);
  border: 1.5px solid var(--bad);
  border-radius: 50%;
  background: var(--surface);
  translate: -50% 50%;
}

.mistake::after,
.blunder::after {
  background: var(--bad);
}

.blunder {
  --size: 10px;
}
</style>
