<script setup lang="ts">
import type { Landing } from '../../../engine/games/board/types.ts';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import GameBoard from '../board/GameBoard.vue';
import BetFelt from './BetFelt.vue';
import CasinoSquare from './CasinoSquare.vue';
import StreetBars from './StreetBars.vue';

defineProps<TableProps<CasinoView, Landing[]>>();
</script>

<template>
  <GameBoard v-bind="$props" :art="CasinoSquare">
    <template #ring><StreetBars :view="view" /></template>
    <template #felt><BetFelt /></template>
    <slot
  /></GameBoard>
</template>
