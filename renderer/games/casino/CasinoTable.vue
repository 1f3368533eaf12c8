<script setup lang="ts">
import { computed } from 'vue';
import type { Landing } from '../../../engine/games/board/types.ts';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import { t } from '../../app/i18n.ts';
import type { TableProps } from '../../table/game-ui.ts';
import GameBoard from '../board/GameBoard.vue';
import { isCrowded } from '../board/layout.ts';
import BetFelt from './BetFelt.vue';
import CasinoSquare from './CasinoSquare.vue';
import StreetBars from './StreetBars.vue';

const props = defineProps<TableProps<CasinoView, Landing[]>>();

const about = computed(() =>
  props.view.squares.map((square) => {
    if (square.kind !== 'property') return `about.casino.${square.kind as 'go' | 'bet' | 'jail'}` as const;
    return `about.casino.${square.owner === null ? 'free' : square.doubled ? 'doubled' : 'owned'}` as const;
  }),
);
const goal = computed(() => t('table.goal', { goal: props.view.goal }));
const plates = computed(() =>
  props.view.scores.map((balance) => ({ progress: balance / props.view.goal, note: goal.value })),
);
</script>

<template>
  <GameBoard
    v-bind="$props"
    :art="CasinoSquare"
    :about="about"
    :plates="plates"
    :finish-line="isCrowded(view) ? goal : undefined"
  >
    <template #ring><StreetBars :view="view" /></template>
    <template #felt><BetFelt /></template>
    <slot
  /></GameBoard>
</template>
