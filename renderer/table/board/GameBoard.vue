<script setup lang="ts">
import type { BoardView, Reach } from '../../../engine/view.ts';
import BoardSquare from './BoardSquare.vue';
import BoardToken from './BoardToken.vue';
import DiceTray from './DiceTray.vue';
import { cellOf } from './geometry.ts';
import MoneyFloats from './MoneyFloats.vue';
import PlayerPlate from './PlayerPlate.vue';

const props = defineProps<{ view: BoardView; reach: Reach[]; asked?: number }>();

function gridArea(square: number): string {
  const { column, row } = cellOf(square, props.view);
  return `${row + 1} / ${column + 1}`;
}
</script>

<template>
  <div class="board" :style="{ '--columns': view.columns, '--rows': view.rows }">
    <BoardSquare
      v-for="(square, index) in view.squares"
      :key="index"
      v-bind="square"
      :index="index"
      :game="view.game"
      :reach="reach.find((entry) => entry.square === index)"
      :asked="asked === index"
      :style="`grid-area: ${gridArea(index)}`"
    />
    <BoardToken v-for="(_, seat) in view.positions" :key="seat" :seat="seat" :view="view" />
    <div class="middle">
      <div class="plates">
        <PlayerPlate v-for="(_, seat) in view.scores" :key="seat" :seat="seat" :view="view" />
      </div>
      <DiceTray :view="view" />
      <div class="question"><slot /></div>
      <MoneyFloats />
    </div>
  </div>
</template>

<style scoped>
.board {
  position: absolute;
  inset: 0.45em;
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
}

.middle {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2 / -2 / -2;
  margin: 0.6em;
  padding: 0.7em;
  border: 1px solid var(--felt-line);
  border-radius: var(--radius);
}

.plates {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.2em;
}

/* Most questions fit this height, so the dice above keep their place. */
.question {
  display: flex;
  align-items: center;
  min-height: 12.5em;
}
</style>
