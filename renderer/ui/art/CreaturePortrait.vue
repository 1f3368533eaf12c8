<script setup lang="ts">
// This component draws the sea creature for a profile's colour, in pale tones that show up on any background.
import type { AvatarColour } from '../../../electron/contract/index.ts';

defineProps<{ colour: AvatarColour }>();

interface Creature {
  /** This path draws the fins, legs and other parts that lie behind the body. */
  limbs?: string;
  body: string;
  lines: string;
  eyes: [x: number, y: number][];
}

const CREATURES: Record<AvatarColour, Creature> = {
  // This creature is a starfish.
  coral: {
    body: 'M50 15q6 0 11 23 25-1 25 5T68 59q9 22 4 25T50 72Q33 87 28 84t4-25Q14 49 14 43t25-5q5-23 11-23z',
    lines: 'M44 58q6 6 12 0M50 27v.1M74 45v.1M26 45v.1M65 74v.1M35 74v.1',
    eyes: [
      [43, 49],
      [57, 49],
    ],
  },
  // This creature is a whale.
  sky: {
    limbs: 'M37 36q0-12-11-13 9-7 14 3 5-10 14-3-11 1-11 13z',
    body: 'M13 60q0-22 27-22 20 0 27 17 6 1 7-7-8-3-7-13 8 1 11 6 4-5 12-4 0 10-8 12-2 30-38 30-31 0-31-19z',
    lines: 'M16 65q14 7 28 0M50 68q3 7 9 5',
    eyes: [[35, 55]],
  },
  // This creature is a seahorse.
  amber: {
    limbs: 'M60 47l18-4-3 20-14-3zM48 20l4-10 5 8 9-3-1 13z',
    body: 'M50 17q17 1 16 19-1 9-2 17 0 11-8 18-5 5-1 8 3 1 4-3 7 2 3 9-6 7-15 1-7-7-1-16-13-6-11-17 2-8 11-12l-6-2-17 4-2-9 15-5q3-11 14-12z',
    lines: 'M39 53h9M41 61h8',
    eyes: [[49, 29]],
  },
  // This creature is a jellyfish.
  violet: {
    limbs:
      'M31 54q-6 12 0 18t-2 14q11-6 7-16t3-16zM46 54q-4 12 1 19t0 17q11-8 6-19t1-17zM62 54q-3 10 3 17t3 15q8-9 2-18t0-14z',
    body: 'M22 53q0-36 28-36t28 36q-5 8-11 2-6 8-11 1-6 7-12 0-5 7-11-1-6 6-11-2z',
    lines: 'M45 45q5 5 10 0M33 31q3-5 8-7',
    eyes: [
      [40, 39],
      [60, 39],
    ],
  },
  // This creature is a turtle.
  teal: {
    limbs:
      'M50 10q12 0 12 13T50 38 38 23t12-13zM33 42Q14 34 10 54q12-5 22 0zM67 42q19-8 23 12-12-5-22 0zM36 70q-14 6-10 16 10 0 16-9zM64 70q14 6 10 16-10 0-16-9z',
    body: 'M50 33q23 0 23 24T50 84 27 57t23-24z',
    lines: 'M50 46l10 6v12l-10 6-10-6V52zM50 46v-9M60 52l8-4M60 64l7 5M50 70v10M40 64l-7 5M40 52l-8-4',
    eyes: [
      [45, 21],
      [55, 21],
    ],
  },
  // This creature is a scallop.
  rose: {
    limbs: 'M35 70h30l3 14H32z',
    body: 'M50 80L17 52q-3-13 8-15 0-13 13-12 5-9 12-7 7-2 12 7 13-1 13 12 11 2 8 15z',
    lines: 'M26 39l6 9M39 27l3 11M61 27l-3 11M74 39l-6 9M45 60q5 5 10 0',
    eyes: [
      [42, 51],
      [58, 51],
    ],
  },
  // This creature is a pufferfish.
  moss: {
    limbs:
      'M50 12l7 13 13-7v15l15 1-7 12 13 6-13 6 7 13H70v15l-13-7-7 13-7-13-13 7V71H15l7-13-13-6 13-6-7-12 15-1V18l13 7z',
    body: 'M50 23a29 29 0 1 0 .1 0z',
    lines: 'M50 58a4 4 0 1 0 .1 0M31 58h.1M69 58h.1',
    eyes: [
      [39, 47],
      [61, 47],
    ],
  },
  // This creature is a seal.
  slate: {
    limbs: 'M26 76L8 88l18 6zM74 76l18 12-18 6z',
    body: 'M22 100q4-22 2-44 0-34 26-34t26 34q-2 22 2 44z',
    lines: 'M47 55h6l-3 4zM50 59q-3 8-9 4M50 59q3 8 9 4M36 58l-9-1M36 63l-8 3M64 58l9-1M64 63l8 3',
    eyes: [
      [39, 46],
      [61, 46],
    ],
  },
};
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <path :d="CREATURES[colour].limbs" fill="var(--brass-lit)" />
    <path :d="CREATURES[colour].body" fill="var(--paper)" />
    <path :d="CREATURES[colour].lines" fill="none" stroke="var(--brass-deep)" stroke-width="2.6" />
    <circle v-for="[x, y] in CREATURES[colour].eyes" :key="x" :cx="x" :cy="y" r="3.4" fill="var(--ink)" />
  </svg>
</template>
