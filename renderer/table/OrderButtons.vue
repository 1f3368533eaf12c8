<script setup lang="ts">
import { computed } from 'vue';
import type { Order } from '../../electron/contract/index.ts';
import type { Choice } from '../../engine/core/prompt.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatAutoplayNeed } from './format.ts';
import { useLiveGame } from './live-game.ts';
import { useStage } from './stage.ts';

const props = defineProps<{ choice: Choice; only?: (order: Order) => boolean }>();
const live = useLiveGame();
const stage = useStage();

const orders = computed(() => live.shown?.offeredOrders.filter((order) => props.only?.(order) ?? true));
const autoplayNeed = computed(() => live.shown && formatAutoplayNeed(live.shown));
</script>

<template>
  <p v-if="live.shown?.orderHeld" class="bad held">{{ t('ask.orderHeld') }}</p>
  <p v-else-if="autoplayNeed" class="held">{{ autoplayNeed }}</p>
  <div v-if="orders?.length" class="row wrap orders" role="group" :aria-label="t('order.fromNowOn')">
    <span class="soft" aria-hidden="true">{{ t('order.fromNowOn') }}</span>
    <AppButton
      v-for="(order, index) in orders"
      :key="index"
      look="quiet"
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
</style>
