<script setup lang="ts">
import type { Habit } from '../../../engine/core/evaluator.ts';
import { cellsOf } from '../../table/lesson-cells.ts';
import LessonStrip from '../../table/LessonStrip.vue';
import DieFace from '../../ui/art/DieFace.vue';
import FerryArt from './FerryArt.vue';
import { LESSONS } from './lessons.ts';
import PlotArt from './PlotArt.vue';

defineProps<{ habit: Habit; isBetter: boolean }>();
</script>

<template>
  <LessonStrip v-slot="{ art }" :cells="cellsOf(LESSONS, habit, isBetter)">
    <DieFace v-if="Number(art)" :face="Number(art)" x="6" y="5" width="48" height="52" />
    <g v-else transform="translate(0 14) scale(0.555 0.75)">
      <path d="M0 60h108v4H0z" :fill="art === '~' ? 'var(--water)' : 'var(--quay-wall)'" />
      <FerryArt v-if="art === '~'" />
      <PlotArt
        v-else-if="art !== '.'"
        :owner="Number(/b/i.test(art))"
        :street="1"
        :has-house="/[AB]/.test(art)"
        is-exposed
      />
    </g>
  </LessonStrip>
</template>
