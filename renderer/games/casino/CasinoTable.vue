<script setup lang="ts">
import { computed, provide, ref } from 'vue';
import type { Landing } from '../../../engine/games/board/types.ts';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import GameBoard from '../board/GameBoard.vue';
import BetFelt from './BetFelt.vue';
import CasinoSquare from './CasinoSquare.vue';
import GoalRace from './GoalRace.vue';
import { WEIGHED_STAKE } from './stake.ts';
import StreetBars from './StreetBars.vue';
import { usePlacedBet } from './use-placed-bet.ts';

const props = defineProps<TableProps<CasinoView, Landing[]>>();

const about = computed(() =>
  props.view.squares.map((square) => {
    if (square.kind !== 'property') return `about.casino.${square.kind as 'go' | 'bet' | 'jail'}` as const;
    return `about.casino.${square.owner === null ? 'free' : square.doubled ? 'doubled' : 'owned'}` as const;
  }),
);

const bet = usePlacedBet();
const weighed = ref<number>();
provide(WEIGHED_STAKE, weighed);
const openStake = computed(() => (bet.value && bet.value.outcome === undefined ? bet.value.amount : weighed.value));
</script>

<template>
  <GameBoard v-bind="$props" :class="['casino', { betting: bet }]" :art="CasinoSquare" :about="about">
    <template #ring><StreetBars :view="view" /></template>
    <template #scene><GoalRace :view="view" :stake="openStake" /></template>
    <template #felt><BetFelt :view="view" :bet="bet" /></template>
    <slot
  /></GameBoard>
</template>

<style scoped>
.casino {
  --verge: var(--night);
  --rail: linear-gradient(var(--brass) 0.12em, var(--wood-lit) 0 0.3em, var(--wood) 85%, var(--brass-deep) 97%);
  --lattice: transparent 0 1.5em, rgb(from var(--brass) r g b / 6%) 1.5em 1.6em;
  --cloth:
    repeating-linear-gradient(55deg, var(--lattice)), repeating-linear-gradient(-55deg, var(--lattice)),
    radial-gradient(ellipse at 50% 35%, var(--baize-lit), var(--baize) 60%, var(--baize-deep) 125%) var(--baize);
  --surface: var(--baize-deep);
  --felt-deep: var(--baize-deep);
  --text-soft: var(--on-baize-soft);
  --line-strong: var(--on-baize-soft);
  --ground-height: 17.2em;
  --question-height: 6.8em;
  --plot-ground: color-mix(in srgb, var(--sea) 55%, var(--paper));
  --box-width: 13.4em;
  --box-height: 7.2em;
}

/* A question takes the room of the printed boxes. */
.casino :deep(.ground:has(#question) .cloth) {
  display: none;
}

/* The bet's own caption stands in for the news and for whose turn it is. */
.betting:has(.cloth .caption) :deep(:is(.status, .news)) {
  visibility: hidden;
}
</style>
