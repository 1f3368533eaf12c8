<script setup lang="ts">
import { computed } from 'vue';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppIcon from '../ui/controls/AppIcon.vue';

const live = useLiveGame();
const stage = useStage();
const isShared = computed(() => stage.seats.filter(({ computer }) => !computer).length > 1);
const orders = computed(() =>
  (live.reached?.orders ?? []).flatMap((own, seat) =>
    // A seat's orders are hidden once the screen shows the seat as out, even if the screen is still behind the game.
    Object.entries(stage.view?.out.includes(seat) ? {} : own).map(([question, order]) => ({
      seat,
      question,
      text: (order && stage.ui?.format.order?.(question, order)) ?? '',
    })),
  ),
);
</script>

<template>
  <section v-if="orders.length > 0" class="row wrap" :aria-label="t('order.title')">
    <AppButton
      v-for="{ seat, question, text } in orders"
      :key="`${seat}${question}`"
      :aria-label="t(isShared ? 'order.withdrawFor' : 'order.withdraw', { name: stage.nameOf(seat), order: text })"
      @click="live.amend((source) => source.withdrawOrder?.(seat, question))"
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

/* A long list of orders scrolls, so that it does not squeeze the log. */
section {
  min-height: 26px;
  overflow-y: auto;
}

section .button {
  outline-offset: -3px;
  min-height: 26px;
  padding: 0 0.4em;
  border-radius: 1em;
  font-size: 0.84em;
}
</style>
