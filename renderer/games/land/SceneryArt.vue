<script setup lang="ts">
// This drawing is one piece of scenery, with its foot at the origin. `other` picks the district's second piece.
defineProps<{ district: number; other?: boolean }>();
</script>

<template>
  <g v-if="district === 0 && other" stroke="var(--ink-soft)" stroke-width="0.7">
    <path d="M-6 0l2-19h8l2 19z" fill="var(--paper)" />
    <path d="M-5-19q5-8 10 0zM-1.5 0v-5h3v5z" fill="var(--wood-lit)" />
    <path d="M0-20l-10-11-3 3zM0-20l11-10 3 3zM0-20l10 11 3-3zM0-20l-11 10-3-3z" fill="var(--straw)" />
  </g>
  <g v-else-if="district === 0">
    <path d="M-10 0q-1-17 10-19Q11-17 10 0z" fill="var(--straw)" />
    <path d="M-4-12l-2 6M1-14v6M5-9l1 6M-1-5v4" stroke="var(--brass-deep)" stroke-linecap="round" />
  </g>
  <g v-else-if="district === 1">
    <path d="M-1.4 0v-10h2.8v10z" fill="var(--wood-lit)" />
    <circle cy="-17" r="10" fill="var(--leaf)" />
    <path
      d="M-5-19h.1M2-23h.1M5-16h.1M-2-12h.1"
      :stroke="other ? 'var(--brass-lit)' : 'var(--coral)'"
      stroke-width="3.6"
      stroke-linecap="round"
    />
  </g>
  <g v-else-if="district === 2">
    <path d="M-1.4 0v-6h2.8v6z" fill="var(--wood)" />
    <path d="M0-32l7 11H4l6 9H6l5 7h-22l5-7h-4l6-9h-3z" :fill="other ? 'var(--felt-lit)' : 'var(--leaf-deep)'" />
  </g>
  <g v-else-if="other" stroke="var(--ink-soft)" stroke-width="0.7">
    <path d="M-6 0l2.5-23h7L6 0z" fill="var(--paper)" />
    <path d="M-5.2-7l.6-6h9.2l.6 6zM-4.5-28L0-33l4.5 5z" fill="var(--coral)" />
    <path d="M-3-23v-5h6v5z" fill="var(--brass-lit)" />
  </g>
  <g v-else>
    <path d="M-11 0l3-11 7-4 7 4 5 11z" fill="var(--stone)" />
    <path d="M-7-24q4-3 6 1 2-4 6-1" fill="none" stroke="var(--ink-soft)" stroke-width="1.3" stroke-linecap="round" />
  </g>
</template>
