<script setup lang="ts">
// This callout shows the size of a catch over the row. Screen readers skip it, because the log says the same.
import { computed } from 'vue';
import type { AnglerEvent } from '../../../engine/games/angler/types.ts';
import { useMotion } from '../../table/stage.ts';

const motionOf = useMotion<AnglerEvent>();
const caught = computed(() => motionOf('caught'));
const size = computed(() => caught.value?.event.cards.length ?? 0);
</script>

<template>
  <p
    v-if="caught && !caught.moment"
    :key="caught.id"
    class="figures"
    :style="{ animationDuration: `${caught.duration}ms` }"
    aria-hidden="true"
  >
    {{ `+${size}` }}
  </p>
</template>

<style scoped>
p {
  position: absolute;
  z-index: 4;
  top: 30cqh;
  left: 57.3cqw;
  padding: 0.05em 0.7em;
  border: 1px solid var(--brass-deep);
  border-radius: 1em;
  background: linear-gradient(var(--brass-lit), var(--brass));
  box-shadow: 0 0.15em 0.5em var(--shadow-deep);
  color: var(--ink);
  font: 700 1.5em / 1.35 var(--font-display);
  white-space: nowrap;
  translate: -50% -60%;
  animation: call-out var(--ease-out) both;
}

@keyframes call-out {
  0% {
    opacity: 0;
    transform: scale(0.4);
  }

  22%,
  85% {
    opacity: 1;
    transform: none;
  }

  100% {
    opacity: 0;
  }
}
</style>
