<script setup lang="ts">
import type { BoardView, Landing } from '../../../engine/games/board/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import GameBoard from '../board/GameBoard.vue';
import LandSquare from './LandSquare.vue';

defineProps<TableProps<BoardView, Landing[]>>();
</script>

<template>
  <GameBoard v-bind="$props" :art="LandSquare"><slot /></GameBoard>
</template>
