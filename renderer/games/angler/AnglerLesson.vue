<script setup lang="ts">
import type { Habit } from '../../../engine/core/evaluator.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { cellsOf } from '../../table/lesson-cells.ts';
import LessonStrip from '../../table/LessonStrip.vue';
import CardFace from '../cards/CardFace.vue';
import { LESSONS } from './lessons.ts';

defineProps<{ habit: Habit; isBetter: boolean }>();
</script>

<template>
  <LessonStrip v-slot="{ art }" :cells="cellsOf(LESSONS, habit, isBetter)">
    <CardFace :rank="art as Rank" is-tiny x="0" y="1" width="60" height="60" />
  </LessonStrip>
</template>
