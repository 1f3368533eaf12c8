<script setup lang="ts">
import type { Habit } from '../../../engine/core/evaluator.ts';
import { cellsOf } from '../../table/lesson-cells.ts';
import LessonStrip from '../../table/LessonStrip.vue';
import { seatColour } from '../../ui/art/seat-colours.ts';
import HourGlass from '../board/HourGlass.vue';
import ChipStack from './ChipStack.vue';
import { LESSONS } from './lessons.ts';
import ShopArt from './ShopArt.vue';

defineProps<{ habit: Habit; isBetter: boolean }>();
</script>

<template>
  <LessonStrip v-slot="{ art }" :cells="cellsOf(LESSONS, habit, isBetter)">
    <ChipStack
      v-if="art[0] === 'c'"
      :chips="Number(art.slice(1))"
      :style="{ color: seatColour(0), height: '60px' }"
      width="60"
      height="60"
    />
    <HourGlass v-else-if="art[0] === 'h'" :left="Number(art[1]) / 4" />
    <ShopArt v-else :owner="art === 'a' ? 0 : null" :price="200" width="60" height="60" />
  </LessonStrip>
</template>
