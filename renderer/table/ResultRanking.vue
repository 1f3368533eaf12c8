<script setup lang="ts">
import { computed } from 'vue';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import SeatMark from '../art/SeatMark.vue';
import { ROOMS } from '../games/index.ts';
import { useStage } from '../stores/stage.ts';

const props = defineProps<{ finish: Finish; view: View }>();
const stage = useStage();

const worth = computed(() => stage.staging?.worth?.(props.view));
const rows = computed(() => {
  const { ranking, winner } = props.finish;
  const { out, scores } = props.view;
  const figures = worth.value ?? scores;
  const mayTie = (seat: number): boolean => seat !== winner && !out.includes(seat);
  const isLevel = (a: number, b: number): boolean => a === b || (mayTie(a) && mayTie(b) && figures[a] === figures[b]);
  return ranking.map((seat) => ({
    seat,
    place: ranking.findIndex((other) => isLevel(seat, other)) + 1,
    // With two, the sentence above has said it.
    isOut: ranking.length > 2 && out.includes(seat),
    figure: ROOMS[props.view.game].wordScore(figures[seat]),
  }));
});
</script>

<template>
  <ol class="figures" :aria-label="$t('result.ranking')">
    <li v-for="{ seat, place, isOut, figure } in rows" :key="seat" class="row">
      <span v-if="rows.length > 2" class="soft">{{ place }}</span>
      <SeatMark :seat="seat" />
      <span class="grow clip">{{ stage.nameOf(seat) }}</span>
      <span v-if="isOut" class="label bad">{{ $t('result.out') }}</span>
      <span v-else-if="worth" class="label">{{ $t('result.worth') }}</span>
      <strong>{{ figure }}</strong>
    </li>
  </ol>
</template>

<style scoped>
ol {
  width: 100%;
  text-align: left;
}

li {
  padding-block: 0.3em;
  border-top: 1px solid var(--line);
}

strong {
  min-width: 4.8em;
  text-align: right;
}
</style>
