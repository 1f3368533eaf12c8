<script setup lang="ts">
import type { Habit } from '../../../engine/core/evaluator.ts';
import { cellsOf } from '../../table/lesson-cells.ts';
import LessonStrip from '../../table/LessonStrip.vue';
import DieFace from '../../ui/art/DieFace.vue';
import HourGlass from '../board/HourGlass.vue';
import JailArt from '../board/JailArt.vue';
import { LESSONS } from './lessons.ts';
import PlotArt from './PlotArt.vue';

defineProps<{ habit: Habit; isBetter: boolean }>();
const OWNERS: Partial<Record<string, number>> = { a: 0, b: 1 };
</script>

<template>
  <LessonStrip v-slot="{ art }" :cells="cellsOf(LESSONS, habit, isBetter)">
    <DieFace v-if="art === 'd'" :face="2" x="8" y="8" width="44" height="47" />
    <JailArt v-else-if="art === 'J'" width="60" height="60" />
    <HourGlass v-else-if="art[0] === 'h'" :left="Number(art[1]) / 4" />
    <PlotArt v-else :owner="OWNERS[art[0]] ?? null" :level="Number(art[1] ?? 0)" width="60" height="60" />
  </LessonStrip>
</template>
