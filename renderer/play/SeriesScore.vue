<script setup lang="ts">
// The running score of a run of rematches.
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import { useStage } from '../table/stage.ts';

const props = defineProps<{ gameId: number }>();
const stage = useStage();

/** At a larger table, only the leaders are named. */
const MOST_NAMED = 4;
const series = useQuery(() => call('play.series', { gameId: props.gameId }));
const leaders = computed(() =>
  (series.value?.wins ?? [])
    .map((wins, seat) => ({ seat, wins }))
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_NAMED),
);
</script>

<template>
  <div v-if="series && series.games > 1" class="series">
    <p id="series" class="label">{{ t('result.series', { games: t('count.games', series.games) }) }}</p>
    <ul class="row wrap" aria-labelledby="series">
      <li v-for="{ seat, wins } in leaders" :key="seat" class="row">
        <span class="clip">{{ stage.nameOf(seat) }}</span>
        <strong class="figures">{{ wins }}</strong>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.series {
  width: 100%;
  padding: 0.35em 0.8em;
  border-radius: var(--radius);
  background: var(--surface-sunk);
}

ul {
  justify-content: center;
  gap: 0 1.4em;
}

li {
  gap: 0.4em;
  max-width: 12em;
}
</style>
