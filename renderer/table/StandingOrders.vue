<script setup lang="ts">
import { computed } from 'vue';
import SeatMark from '../art/SeatMark.vue';
import { useMatch } from '../stores/match.ts';
import { useStage } from '../stores/stage.ts';
import AppButton from '../ui/AppButton.vue';
import AppIcon from '../ui/AppIcon.vue';

const match = useMatch();
const stage = useStage();
const orders = computed(() =>
  (match.confirmed?.orders ?? []).flatMap((own, seat) =>
    Object.entries(own).map(([question, order]) => ({
      seat,
      question,
      text: order && stage.staging?.words.order?.(question, order),
    })),
  ),
);
</script>

<template>
  <section v-if="orders.length > 0" class="row wrap" :aria-label="$t('order.title')">
    <AppButton
      v-for="{ seat, question, text } in orders"
      :key="`${seat}${question}`"
      :aria-label="$t('order.withdraw', { order: text })"
      @click="match.setOrder(seat, question, null)"
    >
      <span class="row"><SeatMark :seat="seat" />{{ text }}<AppIcon name="close" /></span>
    </AppButton>
  </section>
</template>

<style scoped>
section,
.row {
  gap: 0.25em;
}

section .button {
  min-height: 26px;
  padding: 0 0.4em;
  border-radius: 1em;
  font-size: 0.84em;
}
</style>
