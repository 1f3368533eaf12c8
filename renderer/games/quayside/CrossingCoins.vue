<script setup lang="ts">
// These coins cross the water to a seat's plate, from the element of the table that the selector `from` finds.
import { onMounted, ref, useTemplateRef } from 'vue';

const props = defineProps<{ from: string; to: number; count: number }>();
const element = useTemplateRef('element');
const route = ref<Record<string, string>>();

function middleOf(selector: string): string {
  const origin = element.value?.getBoundingClientRect();
  const box = element.value?.parentElement?.querySelector(selector)?.getBoundingClientRect();
  if (!origin || !box) return 'none';
  return `translate(${box.x + box.width / 2 - origin.x}px, ${box.y + box.height / 2 - origin.y}px)`;
}

onMounted(() => {
  route.value = {
    '--from': middleOf(props.from),
    '--to': middleOf(`[data-seat='${props.to}'] .score`),
  };
});
</script>

<template>
  <div ref="element" class="coins travel" :style="route" aria-hidden="true">
    <span v-for="coin in route ? count : 0" :key="coin" :style="{ '--turn': (coin - 1) / count }" />
  </div>
</template>

<style scoped>
.coins {
  position: absolute;
  z-index: 4;
  pointer-events: none;
}

span {
  position: absolute;
  width: 1.6em;
  height: 1.6em;
  margin: -0.8em;
  border: 0.22em solid var(--brass);
  border-radius: 50%;
  background: var(--brass-lit);
  box-shadow: 0 0 0 1px var(--ink);
  animation: cross calc(var(--ms) * 0.7) calc(var(--ms) * 0.35 * var(--turn)) ease-in-out both;
}

@keyframes cross {
  0% {
    opacity: 0;
    transform: var(--from);
  }

  10%,
  90% {
    opacity: 1;
  }

  100% {
    opacity: 0;
    transform: var(--to);
  }
}
</style>
