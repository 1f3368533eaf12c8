<script setup lang="ts">
import { HEIGHT, HILLS, LAND, ROUTE, TREES, WAVES, WIDTH } from './chart.ts';

const ROSE = 'translate(222 178)';
</script>

<template>
  <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" aria-hidden="true">
    <g :transform="ROSE" stroke="var(--chart-line)" stroke-width="0.6">
      <path v-for="line in 8" :key="line" d="M-1500 0H1500" :transform="`rotate(${22.5 * line})`" />
    </g>
    <g fill="none" stroke="var(--chart-shoal)" stroke-linejoin="round">
      <path v-for="width in [58, 36, 16]" :key="width" :d="LAND" :stroke-width="width" />
    </g>
    <path :d="LAND" fill="var(--chart-ink)" opacity="0.35" transform="translate(0 3.5)" />
    <path :d="LAND" fill="var(--chart-ground)" stroke="var(--chart-shore)" stroke-width="1.6" />
    <g stroke="var(--chart-shore)" stroke-linejoin="round" stroke-width="1.1">
      <g v-for="[x, y] in HILLS" :key="`${x} ${y}`" :transform="`translate(${x} ${y})`">
        <path d="M-19 8-7-9l5 6 6-10L19 8" fill="var(--chart-ground)" />
        <path d="M4-13 19 8H8L6-1zM-7-9l5 6-3 11-3-8z" fill="var(--chart-shore)" opacity="0.45" stroke="none" />
      </g>
      <g v-for="[x, y] in TREES" :key="`${x} ${y}`" :transform="`translate(${x} ${y})`" stroke="none">
        <path d="M-6-10l6 13h-12zM5-6l6 13h-12z" fill="var(--leaf-deep)" />
        <path d="M-7 3h2v3h-2zM4 7h2v3H4z" fill="var(--chart-shore)" />
      </g>
    </g>
    <g fill="none" stroke="var(--chart-ink)" stroke-linecap="round" opacity="0.35">
      <path v-for="[x, y] in WAVES" :key="`${x} ${y}`" :d="`M${x - 12} ${y}q4 5 8 0q4 5 8 0q4 5 8 0m-16 6q4 5 8 0`" />
    </g>
    <g :transform="ROSE" stroke="var(--chart-ink)" stroke-linejoin="round" stroke-width="0.8">
      <circle r="35" fill="none" />
      <circle r="31" fill="none" stroke-dasharray="1 3.06" stroke-width="4" />
      <g
        v-for="point in [1, 3, 5, 7, 0, 2, 4, 6]"
        :key="point"
        :transform="`rotate(${45 * point}) scale(${point % 2 ? 0.62 : 1})`"
      >
        <path d="M0-46 7-7 0 0z" :fill="point === 0 ? 'var(--coral)' : 'var(--hull)'" />
        <path d="M0-46-7-7 0 0z" fill="var(--paper)" />
      </g>
      <circle r="3.5" fill="var(--brass)" />
    </g>
    <g transform="translate(948 84)" stroke="var(--ink)" stroke-linejoin="round">
      <path d="M0-42-44-56v22zM0-42l44-14v22z" fill="var(--brass-lit)" opacity="0.7" stroke="none" />
      <path d="M-9 6-5-36H5L9 6z" fill="var(--foam)" />
      <path d="M-6-26H6l1 10H-7zM-8-5H8l1 11H-9z" fill="var(--coral)" />
      <path d="M-4-46h8v10h-8z" fill="var(--brass-lit)" />
      <path d="M-7-46 0-53l7 7zM-8-36H8" fill="var(--hull)" />
    </g>
    <path
      :d="ROUTE"
      fill="none"
      stroke="var(--chart-route)"
      stroke-dasharray="6 6"
      stroke-linecap="round"
      stroke-width="2.2"
    />
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  overflow: visible;
}
</style>
