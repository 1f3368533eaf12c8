<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { day, percent } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';
import LineChart from '../ui/charts/LineChart.vue';
import HabitsPanel from './HabitsPanel.vue';

const props = defineProps<{ profileId: number; game: GameId; quick: boolean }>();
const found = useQuery(() => call('review.improvement', { ...props }));

function dateOf(index: number): string {
  const game = found.value?.accuracies[index];
  return game ? day(game.endedAt) : '';
}
</script>

<template>
  <p v-if="!found" class="panel soft" role="status">{{ t('lesson.working') }}</p>
  <div v-else-if="found.games > 0" class="columns">
    <HabitsPanel :habits="found.habits" :games="found.games" :drills="`/drills/${profileId}/${game}`" />
    <section class="panel stack">
      <div>
        <h2>{{ t('review.accuracyOverTime') }}</h2>
        <p class="soft">{{ t('review.accuracyText') }}</p>
      </div>
      <LineChart
        :label="t('review.accuracyOverTime')"
        :x="found.accuracies.map((_, index) => index)"
        :lines="[{ values: found.accuracies.map(({ accuracy }) => 100 * accuracy), colour: 'accent' }]"
        :range="[0, 100]"
        :format-x="dateOf"
        :format-y="(value) => percent(value / 100)"
      />
    </section>
  </div>
</template>
