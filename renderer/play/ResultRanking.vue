<script setup lang="ts">
import { computed } from 'vue';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import { GAME_UIS } from '../games/index.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';

const props = defineProps<{ finish: Finish; view: View }>();
const stage = useStage();

/** With more seats than this, only the leaders and the human players are listed. */
const LEADERS_LISTED = 4;

const worth = computed(() => stage.ui?.worth?.(props.view));
const rows = computed(() => {
  const { ranking, winner } = props.finish;
  const { out, gaveUp, scores } = props.view;
  const figures = worth.value ?? scores;
  const mayTie = (seat: number): boolean => seat !== winner && !out.includes(seat);
  const isLevel = (a: number, b: number): boolean => a === b || (mayTie(a) && mayTie(b) && figures[a] === figures[b]);
  return ranking
    .filter((seat, index) => index < LEADERS_LISTED || !stage.seats[seat].computer)
    .map((seat) => ({
      seat,
      place: ranking.findIndex((other) => isLevel(seat, other)) + 1,
      // With two players, the result's own sentence already says who went out or gave up.
      leaving:
        ranking.length > 2 && out.includes(seat) && (`result.${gaveUp?.includes(seat) ? 'gaveUp' : 'out'}` as const),
      figure: GAME_UIS[props.view.game].formatScore(figures[seat]),
    }));
});
</script>

<template>
  <ol class="figures" :tabindex="rows.length > LEADERS_LISTED ? 0 : undefined" :aria-label="t('result.ranking')">
    <li v-for="{ seat, place, leaving, figure } in rows" :key="seat" class="row">
      <span v-if="rows.length > 2" class="soft place">{{ place }}</span>
      <SeatMark :seat="seat" />
      <span class="grow clip">{{ stage.nameOf(seat) }}</span>
      <span v-if="leaving" class="label bad">{{ t(leaving) }}</span>
      <span v-else-if="worth" class="label">{{ t('result.worth') }}</span>
      <strong>{{ figure }}</strong>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: none;
  width: 100%;
  max-height: 12.5em;
  overflow-y: auto;
  text-align: left;
}

li {
  padding-block: 0.3em;
  border-top: 1px solid var(--line);
}

.place {
  min-width: 1.3em;
}

strong {
  min-width: 4.8em;
  text-align: right;
}
</style>
