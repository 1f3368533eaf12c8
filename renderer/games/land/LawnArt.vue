<script setup lang="ts">
// A bush and some flowers stand in each lower corner of the lawn, clear of the questions.
const FLOWERS = [
  { x: 12, y: 40, colour: 'var(--district-0)' },
  { x: 30, y: 58, colour: 'var(--paper)' },
  { x: 9, y: 74, colour: 'var(--district-1)' },
  { x: 16, y: 104, colour: 'var(--paper)' },
  { x: 36, y: 118, colour: 'var(--district-1)' },
  { x: 8, y: 126, colour: 'var(--district-0)' },
  { x: 56, y: 131, colour: 'var(--district-3)' },
];
</script>

<template>
  <svg v-for="side in ['left', 'right']" :key="side" :class="side" viewBox="0 0 80 140" aria-hidden="true">
    <path
      d="M24 22l-3-8m3 8v-10m0 10l4-7M44 84l-3-8m3 8V74m0 10l4-7M12 50v-9M30 68v-9M9 84v-9"
      stroke="var(--leaf)"
      stroke-width="1.6"
      stroke-linecap="round"
    />
    <path d="M0 140V92a15 15 0 0 1 26 6 16 16 0 0 1 24 18 15 15 0 0 1 24 24z" fill="var(--felt-deep)" />
    <path d="M0 140v-40a13 13 0 0 1 24 6 14 14 0 0 1 21 16 13 13 0 0 1 21 18z" fill="var(--leaf-deep)" />
    <g v-for="{ x, y, colour } in FLOWERS" :key="y" :transform="`translate(${x} ${y})`" stroke-linecap="round">
      <path d="M0-3h0M2.9-.9h0M1.8 2.4h0M-1.8 2.4h0M-2.9-.9h0" :stroke="colour" stroke-width="3.6" />
      <circle r="1.6" fill="var(--brass)" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  bottom: 0;
  height: 10em;
  border-bottom-left-radius: 0.5em;
}

.left {
  left: 0;
}

.right {
  right: 0;
  scale: -1 1;
}
</style>
