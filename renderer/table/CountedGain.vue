<script setup lang="ts">
// During the final count, this figure rises from the middle of its parent to show what a seat has just been given.
import { computed } from 'vue';
import { signed } from '../app/i18n.ts';
import { useStage } from './stage.ts';

const props = defineProps<{ seat: number }>();
const stage = useStage();
const gain = computed(() => stage.count?.latest?.amounts[props.seat]);
</script>

<template>
  <b
    v-if="gain && stage.motion"
    :key="stage.motion.id"
    class="gain figures travel"
    :style="{ animationDuration: `${stage.motion.duration}ms` }"
    aria-hidden="true"
    >{{ signed(gain) }}</b
  >
</template>

<style scoped>
b {
  position: absolute;
  z-index: 4;
  top: 50%;
  left: 50%;
  padding-inline: 0.45em;
  border: 1px solid var(--brass-deep);
  border-radius: 1em;
  background: var(--brass-lit);
  color: var(--ink);
  font: 750 max(14px, 3.4cqh) / 1.3 var(--font-text);
  translate: -50% -50%;
  pointer-events: none;
  animation: rise var(--ease-out) both;
}

@keyframes rise {
  from {
    transform: translateY(0.5em) scale(0.6);
  }
}
</style>
