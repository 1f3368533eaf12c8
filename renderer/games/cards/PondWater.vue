<script setup lang="ts">
// Both card games are played on this pond. A table gives it a box, and a shallow box shows the middle of the picture.
import { FISH } from '../../ui/art/shapes.ts';

const RIPPLES = Array.from(
  { length: 56 },
  (_, index) => `M${((index * 173) % 610) - 20} ${9 + ((index * 47) % 384)}q5 4 10 0t10 0t10 0`,
).join('');
const SHOAL = [
  'translate(70 236) scale(1.6)',
  'translate(104 250) scale(1.1)',
  'translate(526 156) scale(-1.4 1.4)',
  'translate(470 338) scale(-1.2 1.2)',
  'translate(150 70) scale(1)',
];
const LILY_PAD = 'M0 0L19-5A20 20 0 1 0 19 6z';
const PETAL = 'M0 0Q-6-7 0-14Q6-7 0 0';
const LILIES = [
  { place: 'translate(14 152)', turn: 40, hasFlower: true },
  { place: 'translate(40 141) scale(.6)', turn: 200 },
  { place: 'translate(4 176) scale(.7)', turn: 320 },
  { place: 'translate(584 222)', turn: 150, hasFlower: true },
  { place: 'translate(556 234) scale(.65)', turn: 20 },
  { place: 'translate(598 200) scale(.6)', turn: 250 },
];
</script>

<template>
  <div class="water" aria-hidden="true">
    <svg viewBox="0 0 600 400" preserveAspectRatio="xMidYMid slice">
      <path :d="RIPPLES" fill="none" stroke="var(--ripple)" stroke-width="1.3" stroke-linecap="round" />
      <path v-for="place in SHOAL" :key="place" :d="FISH" :transform="place" fill="var(--hull)" opacity="0.3" />
      <g v-for="{ place, turn, hasFlower } in LILIES" :key="place" :transform="place">
        <ellipse cy="2" rx="23" ry="12" fill="var(--ripple)" />
        <path :d="LILY_PAD" :transform="`scale(1 .5) rotate(${turn})`" class="pad" />
        <template v-if="hasFlower">
          <path
            v-for="tilt in [-66, 66, -34, 34, 0]"
            :key="tilt"
            :d="PETAL"
            :transform="`rotate(${tilt})`"
            class="petal"
          />
          <circle cy="-2" r="2.4" fill="var(--brass)" />
        </template>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.water {
  position: absolute;
  overflow: clip;
  background: linear-gradient(var(--water-lit), var(--water) 55%, var(--card-back) 130%) var(--water);
}

svg {
  width: 100%;
  height: 100%;
}

.pad {
  fill: var(--leaf);
  stroke: var(--leaf-deep);
  stroke-width: 2;
}

.petal {
  fill: var(--foam);
  stroke: var(--district-1);
  stroke-width: 0.8;
}
</style>
