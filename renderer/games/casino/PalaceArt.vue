<script setup lang="ts">
// The Grand Casino stands on its pier at the end of the race.
const ARCHES = [29, 43, 77, 91];
</script>

<template>
  <svg viewBox="0 0 130 150" aria-hidden="true" stroke-linejoin="round">
    <path
      d="M22 132h86M30 137h28m10 0h34M38 142h52M50 147h12m8 0h12"
      stroke="var(--brass)"
      stroke-width="2"
      stroke-linecap="round"
      opacity="0.5"
    />
    <g stroke="var(--hull)" stroke-width="1.2">
      <path
        d="M10 116v14h4v-14zM36 116v14h4v-14zM63 116v14h4v-14zM90 116v14h4v-14zM116 116v14h4v-14z"
        fill="var(--wood)"
      />
      <path d="M65 14V2l12 3.5L65 9M17 42V32l8 2.5-8 2.5M113 42V32l8 2.5-8 2.5" fill="var(--coral)" />
      <path d="M43 44Q41 26 58 19q6-2 7-7 1 5 7 7 17 7 15 25z" fill="var(--brass)" />
      <path d="M55 44q-2-16 10-28 12 12 10 28" fill="var(--brass-lit)" stroke="var(--brass-deep)" />
      <path d="M41 44h48v14H41zM24 58h82v54H24z" fill="var(--paper)" />
      <path d="M8 58h18v54H8zM104 58h18v54h-18z" fill="var(--paper-shade)" />
      <path d="M7 58q-2-11 10-17 12 6 10 17zM103 58q-2-11 10-17 12 6 10 17z" fill="var(--brass)" />
      <path d="M39 42h52v4H39zM5 56h120v4H5z" fill="var(--coral)" />
      <g fill="var(--dusk-low)" stroke-width="0.8">
        <path v-for="x in [46, 56.5, 67, 77.5]" :key="x" :d="`M${x} 55v-4a3.2 3.2 0 0 1 6.5 0v4z`" />
        <path v-for="x in [12, ...ARCHES, 108]" :key="x" :d="`M${x} 108V98a5 5 0 0 1 10 0v10z`" />
        <path d="M57 112V99a8 8 0 0 1 16 0v13z" fill="var(--brass-lit)" />
      </g>
      <path d="M2 112h126v6H2z" fill="var(--timber)" />
      <path d="M57 112h16l3 6H54z" fill="var(--coral)" />
      <rect
        x="3"
        y="60"
        width="124"
        height="30"
        rx="7"
        fill="var(--baize-deep)"
        stroke="var(--brass)"
        stroke-width="2"
      />
    </g>
    <rect
      x="3"
      y="60"
      width="124"
      height="30"
      rx="7"
      fill="none"
      stroke="var(--foam)"
      stroke-width="3.4"
      stroke-dasharray="0 7.4"
      stroke-linecap="round"
    />
  </svg>
</template>
