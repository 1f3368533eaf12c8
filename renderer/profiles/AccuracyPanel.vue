<script setup lang="ts">
import type { GameId } from '../../engine/games.ts';
import { call } from '../api.ts';
import LineChart from '../charts/LineChart.vue';
import { day, percent } from '../i18n.ts';
import { useQuery } from '../use-query.ts';

const props = defineProps<{ profileId: number; game: GameId; quick: boolean }>();
const games = useQuery(() =>
  call('review.accuracy', { profileId: props.profileId, game: props.game, quick: props.quick }),
);

function dateOf(index: number): string {
  const game = games.value?.[index];
  return game ? day(game.endedAt) : '';
}
</script>

<template>
  <section v-if="games?.length !== 0" class="panel stack">
    <div>
      <h2>{{ $t('review.accuracyOverTime') }}</h2>
      <p class="soft">{{ $t(games ? 'review.accuracyText' : 'review.working') }}</p>
    </div>
    <LineChart
      v-if="games"
      :label="$t('review.accuracyOverTime')"
      :x="games.map((_, index) => index)"
      :lines="[{ values: games.map(({ accuracy }) => 100 * accuracy), colour: 'accent' }]"
      :range="[0, 100]"
      :format-x="dateOf"
      :format-y="(value) => percent(value / 100)"
    />
  </section>
</template>
