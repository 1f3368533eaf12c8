<script setup lang="ts">
import type { Character } from '../../../engine/core/bot.ts';
import { CROWN, FISH, type Mood } from './shapes.ts';

defineProps<{ opponent: Character; mood?: Mood }>();

/** These paths draw each character's mouth in each mood. The heron's path is its lower bill. */
const MOUTHS: Record<Character, Record<Mood | 'calm', string>> = {
  minnow: { calm: 'M21 60q6 5 12 3', glad: 'M19 59q5 13 16 3z', glum: 'M21 65q6-6 12 1' },
  crab: { calm: 'M40 65q10 9 20 0', glad: 'M37 61q13 22 26 0z', glum: 'M39 72q11-12 22 0' },
  heron: { calm: '', glad: 'M44 48L12 62l34-7z', glum: '' },
  octopus: { calm: 'M45 58q6 3 11-1', glad: 'M41 55q9 13 18 0z', glum: 'M43 61q7-7 14 0' },
  otter: { calm: 'M39 61q5.5 7 11 0 5.5 7 11 0', glad: 'M40 62q10 17 20 0z', glum: 'M42 68q8-8 16 0' },
};
const FROWNS: Record<Character, string> = {
  minnow: 'M24 44l13-4',
  crab: 'M34 27l13 6M66 27l-13 6',
  heron: 'M43 37h16',
  octopus: 'M32 35l14 5M68 35l-14 5',
  otter: 'M29 39l11-4M71 39l-11-4',
};
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
    <g v-if="opponent === 'minnow'">
      <rect width="100" height="100" fill="var(--teal)" />
      <path d="M40 42Q52 24 62 46z" fill="var(--brass-deep)" />
      <path :d="FISH" transform="translate(51 56) scale(3.7 4.3)" fill="var(--brass)" />
      <circle cx="32" cy="51" r="7" fill="var(--paper)" />
      <circle cx="31" cy="51" r="3.6" fill="var(--ink)" />
      <path d="M48 49q5 7 0 15" fill="none" stroke="var(--brass-deep)" stroke-width="2.4" />
      <path d="M24 30a4 4 0 1 0 .1 0M35 18a3 3 0 1 0 .1 0" fill="none" stroke="var(--paper)" stroke-width="1.6" />
    </g>
    <g v-else-if="opponent === 'crab'" fill="var(--coral)">
      <rect width="100" height="100" fill="var(--brass-lit)" />
      <path
        d="M30 58L21 44M70 58l9-14M28 70l-12 6M72 70l12 6M33 76l-8 9M67 76l8 9M42 52V40M58 52V40"
        stroke="var(--coral)"
        stroke-width="5"
      />
      <path d="M21 48C7 44 9 26 19 22l2 12 8-9c7 8 4 22-8 23zM79 48c14-4 12-22 2-26l-2 12-8-9c-7 8-4 22 8 23z" />
      <ellipse cx="50" cy="65" rx="26" ry="17" />
      <path d="M42 32a6 6 0 1 0 .1 0M58 32a6 6 0 1 0 .1 0" fill="var(--paper)" />
      <path d="M43 36a3 3 0 1 0 .1 0M57 36a3 3 0 1 0 .1 0" fill="var(--ink)" />
    </g>
    <g v-else-if="opponent === 'octopus'">
      <rect width="100" height="100" fill="var(--card-back)" />
      <path
        d="M34 58C24 72 10 68 13 56M41 62c-3 18-16 26-21 17M50 62v22q0 8-8 7M59 62c3 18 16 26 21 17M66 58c10 14 24 10 21-2"
        fill="none"
        stroke="var(--violet)"
        stroke-width="8"
      />
      <path d="M50 18c20 0 27 20 21 36-3 10-11 12-21 12s-18-2-21-12c-6-16 1-36 21-36z" fill="var(--violet)" />
      <path class="own-crown" :d="CROWN" transform="translate(50 15) scale(1.1)" fill="var(--brass)" />
      <path d="M40 39a7 7 0 1 0 .1 0M60 39a7 7 0 1 0 .1 0" fill="var(--paper)" stroke="var(--brass)" stroke-width="2" />
      <path d="M41 44a3 3 0 1 0 .1 0M59 44a3 3 0 1 0 .1 0" fill="var(--ink)" />
    </g>
    <g v-else-if="opponent === 'otter'">
      <rect width="100" height="100" fill="var(--sea)" />
      <path d="M25 100c0-16 4-28 11-34h28c7 6 11 18 11 34z" fill="var(--wood-lit)" />
      <path d="M37 100c0-14 3-24 6-30h14c3 6 6 16 6 30z" fill="var(--timber)" />
      <path d="M22 27a7 7 0 1 0 .1 0M78 27a7 7 0 1 0 .1 0" fill="var(--wood)" />
      <path d="M50 22c19 0 32 12 32 29 0 15-14 25-32 25S18 66 18 51c0-17 13-29 32-29z" fill="var(--wood-lit)" />
      <path
        d="M50 47c7 0 10 5 17 5 5 0 9 1 10 7-3 11-14 17-27 17s-24-6-27-17c1-6 5-7 10-7 7 0 10-5 17-5z"
        fill="var(--paper-shade)"
      />
      <path
        d="M36 39.5a4.2 4.2 0 1 0 .1 0M64 39.5a4.2 4.2 0 1 0 .1 0M43 52q7-4 14 0 0 6-7 8-7-2-7-8z"
        fill="var(--ink)"
      />
      <path d="M37.3 41a1.3 1.3 0 1 0 .1 0M65.3 41a1.3 1.3 0 1 0 .1 0" fill="var(--paper)" />
      <path d="M31 58L9 54M31 63l-20 4M69 58l22-4M69 63l20 4" stroke="var(--paper)" stroke-width="1.6" />
      <ellipse cx="50" cy="88" rx="9" ry="7" fill="var(--stone)" />
      <path d="M31 91l9-3M69 91l-9-3" stroke="var(--wood)" stroke-width="9" />
    </g>
    <g v-else>
      <rect width="100" height="100" fill="var(--sky)" />
      <path d="M42 37L7 48l37 0z" fill="var(--brass)" />
      <path d="M40 100c-2-20 16-26 16-44-22 0-22-30 0-31 16 0 20 14 19 28-1 18-8 26 4 47z" fill="var(--paper)" />
      <path d="M52 29c14-6 26 0 38 12-12-5-24-7-38-12z" fill="var(--ink)" stroke="var(--ink)" stroke-width="2" />
      <circle cx="51" cy="39" r="6" fill="none" stroke="var(--brass-deep)" stroke-width="1.6" />
      <circle cx="51" cy="39" r="2.8" fill="var(--ink)" />
      <path d="M55 72l-3 6M58 80l-3 6M51 86l-2 6" stroke="var(--stone)" stroke-width="2.2" />
    </g>
    <path
      :d="MOUTHS[opponent][mood ?? 'calm']"
      :fill="mood !== 'glad' ? 'none' : opponent === 'heron' ? 'var(--brass)' : 'var(--ink)'"
      :stroke="
        opponent === 'crab' || opponent === 'octopus'
          ? 'var(--paper)'
          : opponent === 'otter'
            ? 'var(--ink)'
            : 'var(--brass-deep)'
      "
      stroke-width="2.4"
    />
    <template v-if="mood === 'glum'">
      <path :d="FROWNS[opponent]" stroke="var(--ink)" stroke-width="4" />
      <path d="M76 14q8 12 0 14-8-2 0-14z" fill="var(--paper)" stroke="var(--sky)" stroke-width="1.5" />
    </template>
  </svg>
</template>
