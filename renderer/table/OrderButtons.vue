<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Choice } from '../../engine/core/prompt.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatAutoplayNeed } from './format.ts';
import { useLiveGame } from './live-game.ts';
import { useStage } from './stage.ts';

/** `folded` orders wait behind one button, for a question that has too many to list. */
defineProps<{ choice: Choice; folded?: boolean }>();
const live = useLiveGame();
const stage = useStage();
const id = useId();

const orders = computed(() => live.shown?.offeredOrders ?? []);
const autoplayNeed = computed(() => live.shown && formatAutoplayNeed(live.shown));
</script>

<template>
  <p v-if="live.shown?.orderHeld" class="bad held">{{ t('ask.orderHeld') }}</p>
  <p v-else-if="autoplayNeed" class="held">{{ autoplayNeed }}</p>
  <AppButton v-if="folded && orders.length > 0" look="quiet" class="unfold" :popovertarget="id">
    {{ t('order.unfold') }}
  </AppButton>
  <div
    v-if="orders.length > 0"
    :id="id"
    :class="folded ? 'menu on-paper' : 'row wrap orders'"
    :popover="folded ? 'auto' : undefined"
    role="group"
    :aria-label="t('order.fromNowOn')"
  >
    <span v-if="!folded" class="soft" aria-hidden="true">{{ t('order.fromNowOn') }}</span>
    <AppButton
      v-for="(order, index) in orders"
      :key="index"
      :look="folded ? undefined : 'quiet'"
      @click="live.answer({ kind: 'order', order })"
    >
      {{ stage.ui?.format.order?.(choice.question, order) }}
    </AppButton>
  </div>
</template>

<style scoped>
.held {
  font-size: 0.9em;
  font-weight: 600;
}

.orders {
  justify-content: center;
  gap: 0 0.2em;
  margin: 0.2em -1em -0.6em;
  padding-top: 0.1em;
  border-top: 1px solid var(--line);
  font-size: max(11px, 0.78em);
}

.orders .button {
  min-height: 24px;
  padding: 0.4em 0.35em;
  color: var(--accent);
  text-decoration: underline;
}

.unfold {
  padding-inline: 0.3em;
  text-decoration: underline;
}

.menu {
  inset: auto;
  margin: 0 0 0.3em;
  padding: 0.6em;
  border: 1px solid var(--brass-deep);
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: 0 0.3em 0.9em var(--shadow-deep);
  position-area: top span-left;
}

.menu:popover-open {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 0.4em;
}

.menu .button:last-child {
  grid-column-end: -1;
}
</style>
