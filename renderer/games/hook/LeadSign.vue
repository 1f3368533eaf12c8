<script setup lang="ts">
// This sign says who leads, over a bar that shows each player's share of the cards that are held.
import { computed } from 'vue';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import type { Lead } from './stakes.ts';

const props = defineProps<{ held: number[]; lead?: Lead }>();
const stage = useStage();

/** Each share runs from its start to the bar's end, under the next one. */
const starts = computed(() => {
  const total = props.held.reduce((sum, cards) => sum + cards, 0);
  let before = 0;
  return props.held.map((cards) => (total > 0 ? ((before += cards) - cards) / total : 1));
});
</script>

<template>
  <div class="lead">
    <p class="row figures">
      <template v-if="lead">
        <SeatMark :seat="lead.seat" />
        <bdi class="clip">{{ stage.nameOf(lead.seat) }}</bdi>
        {{ t(stage.count ? 'hook.winsBy' : 'hook.leadsBy', { count: lead.by }) }}
      </template>
      <template v-else-if="stage.count">{{ t(stage.count.isDone ? 'result.draw' : 'table.finalCount') }}</template>
      <template v-else>{{ t('hook.level') }}</template>
    </p>
    <div class="shares" aria-hidden="true">
      <i
        v-for="(start, seat) in starts"
        v-show="held[seat] > 0"
        :key="seat"
        :style="{ background: seatColour(seat), transform: `translateX(${start * 100}%)` }"
      />
    </div>
  </div>
</template>

<style scoped>
.lead {
  right: 1.2cqw;
}

p {
  justify-content: center;
  gap: 0.25em;
  min-width: 0;
  font: 700 max(11px, 1.1em) / 1.4 var(--font-display);
  white-space: nowrap;
}

svg {
  flex: none;
}

.shares {
  position: relative;
  height: 0.9em;
  overflow: clip;
  border-radius: 0.45em;
  background: var(--quay-shade);
}

i {
  position: absolute;
  inset: 0;
  box-shadow: -2px 0 var(--quay);
}
</style>
