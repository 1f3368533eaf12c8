<script setup lang="ts">
// A square of Casino Monopoly: a shop, taller the dearer it is, with its owner's colour on the awning.
import { computed } from 'vue';
import { seatColour } from '../../options.ts';

const props = defineProps<{ owner: number | null; price: number }>();
const storeys = computed(() => Math.min(2, Math.floor(props.price / 100)));
const top = computed(() => 18 - storeys.value * 8);
const colour = computed(() => (props.owner === null ? 'var(--stone)' : seatColour(props.owner)));
const glass = computed(() => (props.owner === null ? 'var(--paper-shade)' : 'var(--brass)'));
</script>

<template>
  <svg viewBox="0 -1 60 42" aria-hidden="true" stroke="var(--ink-soft)" stroke-width="0.8" stroke-linejoin="round">
    <path :d="`M14 39V${top}h32V39z`" fill="var(--paper)" />
    <path :d="`M12 ${top - 2}h36v3H12z`" :fill="colour" />
    <path
      v-for="storey in storeys"
      :key="storey"
      :d="`M18 ${23 - storey * 8}h5v4h-5zm9.5 0h5v4h-5zm9.5 0h5v4h-5z`"
      :fill="glass"
    />
    <path d="M18 29h14v7H18zM36 29h6v10h-6z" :fill="glass" />
    <path d="M13 21h34l3 6q-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0-4 4-8 0z" :fill="colour" />
    <path d="M20 21.5h6.5L26 27q-4 4-8 0zM33.5 21.5H40l2 5.5q-4 4-8 0z" fill="var(--paper)" stroke="none" />
    <path d="M7 39h46" stroke-linecap="round" />
  </svg>
</template>
