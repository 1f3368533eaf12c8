<script setup lang="ts">
import type { BoardView, Landing } from '../../../engine/board/types.ts';
import GameBoard from '../board/GameBoard.vue';
import type { TableProps } from '../room.ts';
import CasinoSquare from './CasinoSquare.vue';

defineProps<TableProps<BoardView, Landing[]>>();
</script>

<template>
  <GameBoard v-bind="$props" :art="CasinoSquare"><slot /></GameBoard>
</template>
