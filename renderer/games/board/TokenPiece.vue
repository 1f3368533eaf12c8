<script setup lang="ts">
import { seatColour } from '../../ui/art/seat-colours.ts';
import { seatShape } from '../../ui/art/shapes.ts';

defineProps<{ seat: number }>();
const BODY = 'M-4 16C-4 26-8 31-13 35Q-14 41 0 41T13 35C8 31 4 26 4 16Z';
</script>

<template>
  <svg viewBox="-17 -5 34 51" aria-hidden="true">
    <ellipse cx="1" cy="40" rx="16" ry="5.5" fill="var(--shadow-deep)" />
    <g stroke="var(--ink)" stroke-width="4.5" stroke-linejoin="round">
      <path :d="BODY" />
      <path :d="seatShape(seat)" transform="translate(0 9) scale(1.12)" />
    </g>
    <g :fill="seatColour(seat)" stroke="var(--paper)" stroke-width="2" stroke-linejoin="round">
      <path :d="BODY" />
      <path :d="seatShape(seat)" transform="translate(0 9) scale(1.12)" />
    </g>
    <path
      d="M-3 24Q-4 31-8 35M-4 8Q-3 5 0 4"
      fill="none"
      stroke="var(--glint)"
      stroke-width="2.4"
      stroke-linecap="round"
    />
    <rect x="-6.5" y="18.5" width="13" height="3.5" rx="1.7" fill="var(--brass)" />
  </svg>
</template>
