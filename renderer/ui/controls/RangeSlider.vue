<script setup lang="ts">
defineProps<{ label: string; min: number; max: number; valueText?: string }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <input v-model.number="value" type="range" :min="min" :max="max" :aria-label="label" :aria-valuetext="valueText" />
</template>

<style scoped>
input {
  width: 100%;
  min-width: 0;
  height: 1.7em;
  margin: 0;
  border-radius: 1em;
  background: none;
  appearance: none;
  cursor: pointer;
}

input::-webkit-slider-runnable-track {
  height: 0.5em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface-sunk);
}

input::-webkit-slider-thumb {
  width: 1.3em;
  height: 1.3em;
  margin-top: -0.47em;
  border: 2px solid var(--brass-deep);
  border-radius: 50%;
  background: var(--brass);
  appearance: none;
}
</style>
