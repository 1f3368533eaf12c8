<script setup lang="ts">
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';

defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-34 -60 68 66" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
    <g stroke="var(--paper)" stroke-width="1.3">
      <path d="M3-10v-48" stroke="var(--timber)" stroke-width="2" />
      <path d="M0-55Q-24-40-26-14H0z" :fill="seatColour(seat)" />
      <path d="M6-51Q25-36 28-14H6q4-18 0-37z" fill="var(--paper)" />
      <path d="M-30-10h62Q27 0 16 2h-38q-6-4-8-12z" :fill="seatColour(seat)" />
      <path d="M3-59l-10 2 10 2.5z" fill="var(--brass-lit)" stroke="none" />
    </g>
    <path :d="seatShape(seat)" transform="translate(-10 -26) scale(.62)" fill="var(--paper)" />
    <path d="M-14-4.5h0M-4-4.5h0M6-4.5h0" stroke="var(--brass-lit)" stroke-width="3.6" />
    <path d="M-31 3q5-3 10 0t10 0 10 0 10 0 10 0 12-3" fill="none" stroke="var(--foam)" stroke-width="1.8" />
  </svg>
</template>
