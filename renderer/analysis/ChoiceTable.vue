<script setup lang="ts">
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatMoment, formatPoints, formatStep } from './format.ts';

defineProps<{ gameId: number; game: GameId; choices: GradedChoice[] }>();
const COLUMNS = ['review.round', 'review.played', 'review.better', 'review.grade', 'review.cost'] as const;
</script>

<template>
  <table class="figures">
    <thead class="label">
      <tr>
        <th v-for="column in COLUMNS" :key="column" scope="col">{{ t(column) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ step, played, best, grade, loss, slip }, index) in choices" :key="step">
        <td>
          <RouterLink :to="`/replay/${gameId}?step=${step}`" class="link" :title="t('review.show')">{{
            formatMoment(game, choices[index])
          }}</RouterLink>
        </td>
        <td>{{ formatStep(game, played.step) }}</td>
        <td class="good">{{ slip ? formatStep(game, best.step) : '' }}</td>
        <td>{{ t(!slip && grade !== 'best' ? 'review.asHinted' : `grade.${grade}`) }}</td>
        <td class="bad">{{ slip ? formatPoints(-loss) : '' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  font-size: 0.92em;
}

a {
  white-space: normal;
}

td {
  padding-inline: 0.3em;
}
</style>
