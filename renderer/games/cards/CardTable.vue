<script setup lang="ts">
import { computed } from 'vue';
import type { CardEvent, RowView } from '../../../engine/games/cards/row.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import CardDeal from './CardDeal.vue';
import CardRow from './CardRow.vue';
import { rowPoint, seatPoint, seatSize, seatsPerLine, translate, type RowPlaces } from './layout.ts';

const props = defineProps<{ view: RowView }>();
const stage = useStage();
const motionOf = useMotion<CardEvent>();

const count = computed(() => props.view.scores.length);
/** The seats are rotated so that the first human player sits at the bottom of the table. */
const points = computed(() => {
  const nearest = Math.max(
    0,
    stage.seats.findIndex((seat) => !seat.computer),
  );
  return stage.seats.map((_, seat) => seatPoint((seat - nearest + count.value) % count.value, count.value));
});
const pileOf = (seat: number): string => `${translate(points.value[seat])} scale(var(--pile-scale))`;
const places: RowPlaces = {
  inRow: (index, length) => translate(rowPoint(index, length)),
  playedFrom: pileOf,
  sweptTo: pileOf,
};
const deal = computed(() => motionOf('dealt'));

/** Caught cards are counted in a player's pile only once their animation has ended. */
function cardsHeld(seat: number): number {
  if (stage.count) return stage.count.totals[seat];
  const caught = motionOf('caught')?.event;
  return props.view.scores[seat] - (caught?.seat === seat ? caught.cards.length : 0);
}
</script>

<template>
  <div :class="['cards', seatSize(count)]" :style="{ '--per-line': seatsPerLine(count) }">
    <div class="stream" />
    <ul :aria-label="t('setup.players')">
      <slot
        v-for="(point, seat) in points"
        :key="seat"
        name="seat"
        :seat="seat"
        :size="seatSize(count)"
        :cards="cardsHeld(seat)"
        :dealing="Boolean(deal)"
        :style="`transform: ${translate(point)}`"
      />
    </ul>
    <CardRow :row="view.row" :places="places" />
    <CardDeal v-if="deal" :seats="points" :each="deal.event.each" :duration="deal.duration" />
    <div class="action"><slot /></div>
  </div>
</template>

<style scoped>
.cards {
  /* --card is the width of a card in the row, and --pile-scale is the relative size of a card in a player's pile. */
  --card: min(11.5cqw, 16cqh);
  --pile-scale: 0.92;

  position: absolute;
  inset: 0;
}

.medium {
  --pile-scale: 0.6;
}

.small {
  --pile-scale: 0.22;
}

.stream {
  position: absolute;
  inset: 31.5cqh 1.5cqw 40.5cqh;
  border: 1px solid var(--felt-line);
  border-radius: 1.2em;
  background: var(--felt-deep);
  opacity: 0.6;
}

.action {
  position: absolute;
  z-index: 3;
  inset: auto 1em 2cqh;
}
</style>
