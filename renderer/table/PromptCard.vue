<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import SeatMark from '../ui/art/SeatMark.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { useSpoken } from './speech.ts';

const props = defineProps<{ seat?: number; title: string; warning?: string }>();
useSpoken(() => props.warning);

// When the page is zoomed in, the table scrolls, so a new question is scrolled into view.
const card = useTemplateRef('card');
onMounted(() => card.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
</script>

<template>
  <section ref="card" class="card on-paper stack" aria-labelledby="question">
    <h2 id="question" class="row"><SeatMark v-if="seat !== undefined" :seat="seat" />{{ title }}</h2>
    <slot />
    <p v-if="warning" class="bad row warning"><AppIcon name="warning" />{{ warning }}</p>
    <div class="row wrap answers" role="toolbar"><slot name="answers" /></div>
    <slot name="footer" />
  </section>
</template>

<style scoped>
.card {
  gap: 0.45em;
  width: min(100%, 36em);
  padding: 0.8em 1.1em;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: 0 0.3em 0.9em var(--shadow-deep);
  line-height: 1.3;
  text-align: center;
  animation: appear 0.2s var(--ease-out);
}

h2,
.row {
  justify-content: center;
}

h2 {
  gap: 0.35em;
  font-size: 1.2em;
  overflow-wrap: anywhere;
}

.warning {
  font-weight: 600;
}

@keyframes appear {
  from {
    transform: translateY(0.5em);
  }
}
</style>
