<script setup lang="ts">
// Each square that a player owns is a house on the hill round their tower, so the money is seen to turn into land.
import { computed } from 'vue';
import type { LandView } from '../../../engine/games/land/types.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { BUILDINGS } from './buildings.ts';

const props = defineProps<{ seat: number; squares: LandView['squares'] }>();

const ROWS = 4;
const PLACES_ON_A_SIDE = 5;

/** A square always has the same place: one of four rows, on either side of the tower. Far rows are drawn first. */
const houses = computed(() =>
  props.squares
    .flatMap((square, index) => {
      if (square.kind !== 'property' || square.owner !== props.seat) return [];
      const [side, row] = [index % 2 ? -1 : 1, Math.floor(index / 2) % ROWS];
      const across =
        (((Math.floor(index / (2 * ROWS)) + 2 * row) % PLACES_ON_A_SIDE) + (row % 2) / 2) / PLACES_ON_A_SIDE;
      return { index, row, level: square.level, style: { '--side': side, '--across': across, '--row': row } };
    })
    .sort((one, other) => one.row - other.row),
);
</script>

<template>
  <svg
    v-for="{ index, level, style } in houses"
    :key="`${index} ${level}`"
    viewBox="0 -1 60 40"
    :style="style"
    stroke="var(--ink)"
    stroke-width="1.4"
    stroke-linejoin="round"
  >
    <path :d="BUILDINGS[level].walls" fill="var(--paper)" />
    <path :d="BUILDINGS[level].roofs" :fill="seatColour(seat)" />
    <path :d="BUILDINGS[level].windows" fill="var(--brass)" stroke="none" />
  </svg>
</template>

<style scoped>
svg {
  --from: calc(var(--tower) * 0.24 + var(--house) * 0.3);

  position: absolute;
  bottom: calc(28cqh - var(--row) * 8.5cqh);
  left: calc(50% + var(--side) * (var(--from) + var(--across) * (50% - var(--from) - var(--house) * 0.2)));
  width: calc(var(--house) * (0.76 + var(--row) * 0.08));
  translate: -50%;
}
</style>
