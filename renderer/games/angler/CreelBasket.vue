<script setup lang="ts">
// This drawing of a wicker basket fits a 120 by 100 box, and shows more cards as the player catches more.
import { computed } from 'vue';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { FISH } from '../../ui/art/shapes.ts';

const props = defineProps<{ cards: number; seat: number }>();

const CARDS_PER_SHOWN = 4;
const TILTS = [-4, 12, -19, 25, -31, 4, -12];
const INKS = ['coral', 'sky', 'amber', 'teal', 'violet', 'moss', 'rose'];
const WEAVE = [57, 66, 75, 84].map((y, band) => `M${17 + band * 2} ${y}Q60 ${y + 11} ${103 - band * 2} ${y}`);
const tilts = computed(() => TILTS.slice(0, Math.ceil(props.cards / CARDS_PER_SHOWN)));
</script>

<template>
  <g stroke-linecap="round">
    <ellipse cx="60" cy="92" rx="45" ry="7" fill="var(--shadow)" />
    <path d="M15 46C12-8 108-8 105 46" fill="none" stroke="var(--wood)" stroke-width="5" />
    <path d="M15 46C12-8 108-8 105 46" fill="none" stroke="var(--brass)" stroke-width="1" stroke-dasharray="2 4" />
    <ellipse cx="60" cy="45" rx="47" ry="10" fill="var(--ink)" stroke="var(--brass-deep)" stroke-width="4" />
    <g v-for="(tilt, index) in tilts" :key="tilt" :transform="`rotate(${tilt} 60 96)`">
      <rect x="46" y="14" width="28" height="48" rx="3" fill="var(--paper)" stroke="var(--stone)" />
      <path :d="FISH" transform="translate(60 31) rotate(70) scale(1.1)" :fill="`var(--${INKS[index]})`" />
    </g>
    <path d="M13 46Q60 64 107 46L99 86Q60 104 21 86z" fill="var(--brass-deep)" />
    <path d="M29 53l4 36M44 55l2 38M60 56v38M76 55l-2 38M91 53l-4 36" stroke="var(--wood)" stroke-width="2.5" />
    <path
      v-for="(band, index) in WEAVE"
      :key="band"
      :d="band"
      fill="none"
      stroke="var(--brass)"
      stroke-width="5"
      stroke-dasharray="8 8"
      :stroke-dashoffset="(index % 2) * 8"
    />
    <path d="M13 46Q60 64 107 46" fill="none" stroke="var(--brass-lit)" stroke-width="5" />
    <rect
      x="52"
      y="51"
      width="16"
      height="26"
      rx="4"
      :fill="seatColour(seat)"
      stroke="var(--paper)"
      stroke-width="1.5"
    />
    <circle cx="60" cy="69" r="2.6" fill="var(--brass-lit)" />
  </g>
</template>
