<script setup lang="ts">
import { computed } from 'vue';
import type { Distinction } from '../../engine/core/distinctions.ts';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import { GAME_UIS } from '../games/index.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatDistinction } from './format.ts';

const props = defineProps<{ finish: Finish; view: View; distinctions: (Distinction | null)[] }>();
const stage = useStage();

/** With more seats than this, only the leaders and the human players are listed. */
const MOST_LISTED_WHOLE = 6;
const LEADERS_LISTED = 4;

const rows = computed(() => {
  const { ranking, winner } = props.finish;
  const { out, gaveUp, scores } = props.view;
  const figures = stage.count?.totals ?? scores;
  const mayTie = (seat: number): boolean => seat !== winner && !out.includes(seat);
  const isLevel = (a: number, b: number): boolean => a === b || (mayTie(a) && mayTie(b) && figures[a] === figures[b]);
  return ranking
    .filter(
      (seat, index) => ranking.length <= MOST_LISTED_WHOLE || index < LEADERS_LISTED || !stage.seats[seat].computer,
    )
    .map((seat) => ({
      seat,
      place: ranking.findIndex((other) => isLevel(seat, other)) + 1,
      leaving: out.includes(seat) && (`result.${gaveUp?.includes(seat) ? 'gaveUp' : 'out'}` as const),
      distinction: props.distinctions.at(seat),
      figure: GAME_UIS[props.view.game].formatScore(figures[seat]),
    }));
});
</script>

<template>
  <ol class="figures" :tabindex="rows.length > LEADERS_LISTED ? 0 : undefined" :aria-label="t('result.ranking')">
    <li v-for="{ seat, place, leaving, figure, distinction } in rows" :key="seat">
      <div class="row">
        <span v-if="rows.length > 2" class="soft place">{{ place }}</span>
        <SeatMark :seat="seat" />
        <span class="grow clip">{{ stage.nameOf(seat) }}</span>
        <span v-if="leaving" class="soft">{{ t(leaving) }}</span>
        <strong v-else>{{ figure }}</strong>
      </div>
      <p v-if="distinction" class="row distinction"><AppIcon name="star" />{{ formatDistinction(distinction) }}</p>
    </li>
  </ol>
</template>

<style scoped>
ol {
  flex: none;
  text-align: left;
}

ol[tabindex] {
  flex: 0 1 auto;
  min-height: 6em;
  overflow-y: auto;
}

li {
  padding-block: 0.3em;
  border-bottom: 1px solid var(--line);
}

.row {
  gap: 0.35em;
}

.clip {
  font-weight: 600;
}

.place {
  flex: none;
  min-width: 0.8em;
}

.distinction {
  margin-top: 0.1em;
  color: var(--accent);
  font-size: 0.92em;
}

.distinction svg {
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-width: 1.2;
}
</style>
