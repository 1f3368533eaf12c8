<script setup lang="ts">
// An owned plot fills a 120 by 60 box. Alone it is a market stall, and in a street a block that grows with the street.
import { computed } from 'vue';
import { seatColour } from '../../ui/art/seat-colours.ts';

const props = defineProps<{ owner: number; street: number; hasHouse?: boolean }>();

const FRONTS = [0, 1, 2, 3];
const colour = computed(() => seatColour(props.owner));
const eaves = computed(() => 45 - 6 * props.street);
const storeys = computed(() => Math.floor((60 - eaves.value) / 12));
</script>

<template>
  <g v-if="street > 1">
    <g v-for="front in FRONTS" :key="front" :transform="`translate(${30 * front} 0)`">
      <path :d="`M0 60V${eaves}l15-9 15 9V60z`" :fill="colour" stroke="var(--ink)" stroke-width="0.8" />
      <path :d="`M15 60V${eaves - 9}l15 9V60z`" fill="var(--shadow)" />
      <path
        v-for="storey in storeys"
        :key="storey"
        :d="`M6 ${eaves + 12 * storey - 9}h6v6h-6zm12 0h6v6h-6z`"
        fill="var(--paper)"
      />
    </g>
  </g>
  <g v-else-if="!hasHouse">
    <path d="M41 60V30M79 60V30" stroke="var(--wood)" stroke-width="3" />
    <path d="M41 48h38v9H41z" fill="var(--wood-lit)" />
    <path d="M34 34l8-17h36l8 17z" fill="var(--paper)" stroke="var(--ink)" stroke-width="0.8" />
    <path d="M34 34l8-17h7l-5 17zm21 0l1-17h8l1 17zm21 0l-5-17h7l8 17z" :fill="colour" />
  </g>
  <g v-if="hasHouse" stroke="var(--ink)" stroke-width="1.4" stroke-linejoin="round">
    <path d="M71 20V6h7v20z" fill="var(--stone)" />
    <path d="M38 60V26h44v34z" fill="var(--paper)" />
    <path d="M31 28L60 3l29 25z" fill="var(--brass)" />
    <path d="M54 60V41h12v19z" :fill="colour" />
    <path d="M42 34h8v9h-8zm28 0h8v9h-8z" fill="var(--brass-lit)" stroke-width="0.8" />
  </g>
</template>
