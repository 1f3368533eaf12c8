<script setup lang="ts">
// An owned plot fills a 108 by 60 box. What can be lost is canvas on poles, and what is safe is brick or stone.
import { computed } from 'vue';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';
import StallArt from './StallArt.vue';

const props = defineProps<{
  owner: number;
  street: number;
  district?: number;
  hasHouse?: boolean;
  isExposed?: boolean;
  isMirrored?: boolean;
}>();

const PENNANTS = [
  [13, 7],
  [31, 8.5],
  [4, 4.5],
  [22, 8.3],
];

const colour = computed(() => seatColour(props.owner));
/** A terrace grows taller with its street. Every other one is mirrored, for variety. */
const eaves = computed(() => 33 - 2.6 * props.street);
const stalls = computed(() => (props.street > 1 ? [-28, 28] : [0]));
/** A long street of stalls is hung with bunting, which has more pennants the longer it is. */
const pennants = computed(() =>
  PENNANTS.slice(0, props.street - 2)
    .map(([x, y]) => `M${x} ${y}h7l-3.5 8zM${101 - x} ${y}h7l-3.5 8z`)
    .join(''),
);
const emblem = computed(() => {
  if (props.hasHouse) return 'translate(54 18) scale(0.62)';
  return `translate(54 ${props.isExposed ? 9 : eaves.value + 1}) scale(0.62)`;
});
const windows = (xs: number[], y: number): string => xs.map((x) => `M${x} ${y}h6v8h-6z`).join('');
</script>

<template>
  <g stroke="var(--ink)" stroke-width="1.1" stroke-linejoin="round">
    <template v-if="hasHouse">
      <path d="M2 60V40h5v4h5v-4h6v20zM106 60V40h-5v4h-5v-4h-6v20z" fill="var(--stone)" />
      <path d="M24 16V3h7v13zM77 16V3h7v13z" fill="var(--stone)" />
      <path d="M16 60V26h76v34z" fill="var(--foam)" />
      <path d="M11 28l10-18h66l10 18z" :fill="colour" />
      <path d="M41 60V15L54 1l13 14v45z" fill="var(--foam)" />
      <path d="M37 18L54 1l17 17" fill="none" stroke="var(--brass-deep)" stroke-width="3" stroke-linecap="round" />
      <path :d="windows([20, 31, 71, 82], 32) + windows([20, 82], 46)" fill="var(--brass-lit)" />
      <path d="M47 60V37a7 7 0 0 1 14 0v23z" :fill="colour" />
    </template>
    <template v-else-if="isExposed">
      <path :d="street > 1 ? 'M26 18Q40 20 54 10Q68 20 82 18' : 'M54 20V9'" fill="none" />
      <template v-if="street > 2">
        <path d="M0 2Q27 14 54 5Q81 14 108 2" fill="none" stroke-width="0.7" />
        <path :d="pennants" fill="var(--brass)" stroke-width="0.6" />
      </template>
      <StallArt
        v-for="x in stalls"
        :key="x"
        :transform="`translate(${54 + x})`"
        :district="district ?? 0"
        :colour="colour"
      />
    </template>
    <g v-else :transform="isMirrored ? 'matrix(-1 0 0 1 108 0)' : undefined">
      <path :d="`M1 60V${eaves + 5}l17-13 17 13V60zM73 60V${eaves + 5}h5v-6h6v-6h12v6h6v6h5V60z`" :fill="colour" />
      <path :d="`M35 60V${eaves - 2}q9 0 10-9l9-5 9 5q1 9 10 9V60z`" :fill="colour" />
      <path :d="`M1 60V${eaves + 5}l17-13 17 13V60z`" fill="var(--timber-line)" stroke="none" />
      <path :d="`M73 60V${eaves + 5}h5v-6h6v-6h12v6h6v6h5V60z`" fill="var(--felt-line)" stroke="none" />
      <path
        :d="windows([8, 22, 80, 94], eaves + 8) + windows([41, 51, 61], eaves + 10) + windows([8, 22, 80, 94], 49)"
        fill="var(--brass-lit)"
        stroke-width="0.7"
      />
      <path d="M49 60V48h10v12z" fill="var(--timber-deep)" />
    </g>
    <path :d="seatShape(owner)" :transform="emblem" :fill="hasHouse || isExposed ? colour : 'var(--foam)'" />
  </g>
</template>
