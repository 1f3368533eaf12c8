<script setup lang="ts">
import { computed } from 'vue';
import type { Order } from '../../../electron/contract.ts';
import type { Choice } from '../../../engine/prompt.ts';
import type { Call } from '../../../engine/step.ts';
import { useMatch } from '../../stores/match.ts';
import AppButton from '../../ui/AppButton.vue';
import { wordOrder } from './question-words.ts';

const props = defineProps<{ choice: Choice; call?: Call }>();
const match = useMatch();

const TOP_LEVEL = 3;

const orders = computed((): Order[] => {
  const { choice, call = 'high' } = props;
  const never: Order = { kind: 'never' };
  if (choice.kind === 'bet')
    return [...(['hundred', 'quarter', 'half'] as const).map((size): Order => ({ kind: 'bet', size, call })), never];
  if (choice.question !== 'upgrade') return [{ kind: 'always' }, never];
  // Stop short of this level, stop at it, or go to the top.
  const levels = new Set([choice.level - 1, choice.level, TOP_LEVEL]);
  return [...levels].map((level) => (level === 0 ? never : { kind: 'upTo', level }));
});
</script>

<template>
  <p v-if="match.shown?.orderHeld" class="bad held">{{ $t('ask.orderHeld') }}</p>
  <div class="row wrap orders" role="group" :aria-label="$t('order.fromNowOn')">
    <span class="soft" aria-hidden="true">{{ $t('order.fromNowOn') }}</span>
    <AppButton
      v-for="(order, index) in orders"
      :key="index"
      look="quiet"
      @click="match.setOrder(choice.seat, choice.question, order)"
    >
      {{ wordOrder(choice.question, order) }}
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
