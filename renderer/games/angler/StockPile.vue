<script setup lang="ts">
import { computed } from 'vue';
import CardBack from '../cards/CardBack.vue';
import { centredOn, STOCK } from './layout.ts';

const props = defineProps<{ cards: number }>();

const CARDS_PER_LAYER = 7;
/** These offsets draw the edges of the cards under the top card, so that a larger pile looks thicker. */
const edges = computed(() =>
  Array.from({ length: Math.ceil((props.cards - 1) / CARDS_PER_LAYER) }, (_, layer) => {
    const offset = `${(layer + 1) * 0.07}em`;
    return `${offset} ${offset} 0 var(--${layer % 2 ? 'stone' : 'paper'})`;
  }).join(),
);
</script>

<template>
  <div class="stock" :style="centredOn(STOCK)">
    <CardBack v-if="cards > 0" :style="{ boxShadow: edges }" />
    <p :class="['figures', { last: cards === 0 }]">
      {{ cards > 0 ? t('angler.stock', { count: cards }) : t('angler.lastCards') }}
    </p>
  </div>
</template>

<style scoped>
.stock {
  width: calc(var(--card) * 0.9);
  aspect-ratio: 5 / 7;
  border-radius: 8% / 6%;
  outline: 1px dashed var(--on-felt-soft);
  outline-offset: -2px;
}

.stock:has(svg) {
  outline: none;
}

svg {
  border-radius: inherit;
}

p {
  position: absolute;
  top: calc(100% + 0.7em);
  left: 50%;
  font-size: 0.94em;
  font-weight: 600;
  white-space: nowrap;
  translate: -50%;
}

.last {
  color: var(--brass-lit);
}
</style>
