<script setup lang="ts">
import { computed } from 'vue';
import type { Landing } from '../../../engine/games/board/types.ts';
import type { LandView } from '../../../engine/games/land/types.ts';
import { t } from '../../app/i18n.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useStage } from '../../table/stage.ts';
import GameBoard from '../board/GameBoard.vue';
import LandSquare from './LandSquare.vue';
import LandValley from './LandValley.vue';
import LawnArt from './LawnArt.vue';

const props = defineProps<TableProps<LandView, Landing[]>>();
const stage = useStage();

const about = computed(() =>
  props.view.squares.map((square) => {
    if (square.kind !== 'property') return `about.land.${square.kind as 'bank' | 'jail'}` as const;
    return square.owner === null ? 'about.land.free' : 'about.land.owned';
  }),
);
const worths = computed(() => props.view.worth?.map((worth) => t('table.worth', { worth })));

/** Danger is shown to the person who throws next, so that it does not flicker with each of the computer's turns. */
const watched = computed(() => {
  const { mover, scores, out } = props.view;
  if (stage.count) return undefined;
  const inTurn = scores.map((_, later) => (mover + later) % scores.length);
  return props.asked ?? inTurn.find((seat) => !stage.seats[seat].computer && !out.includes(seat));
});

/** A moving token is already at its destination in the view, so the danger changes only once the token is there. */
const dear = computed<number[]>((before) => {
  if (before && stage.motion?.event.type === 'moved') return before;
  return watched.value === undefined ? [] : props.view.dearAhead[watched.value];
});
</script>

<template>
  <GameBoard v-bind="$props" class="land" :art="LandSquare" :about="about" :dear="dear" :worths="worths">
    <template #scene><LandValley :view="view" :watched="watched" :dear="dear" /></template>
    <template #felt><LawnArt /></template>
    <slot
  /></GameBoard>
</template>

<style scoped>
.land {
  --verge: var(--felt-deep);
  --rail:
    linear-gradient(90deg, var(--timber-line) 2px, transparent 0) 0 0 / 2.2em 100%,
    linear-gradient(var(--timber-deep) 0.15em, var(--timber) 0 92%, var(--timber-deep) 0);
  --cloth:
    repeating-linear-gradient(100deg, transparent 0 3em, rgb(from var(--leaf) r g b / 9%) 3em 6em),
    linear-gradient(var(--felt-lit), var(--felt));
  --ground-height: 13.2em;
  --question-height: 5em;
  --plot-ground: var(--pasture);
}
</style>
