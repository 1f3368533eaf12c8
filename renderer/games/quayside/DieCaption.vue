<script setup lang="ts">
// This caption gives what a die would do to each score, and then why. A move that changes no score gets a picture.
import type { ShownMove } from '../../../engine/games/quayside/types.ts';
import { signed } from '../../app/i18n.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import FerryArt from './FerryArt.vue';
import { formatCaption, seatsScored } from './format.ts';
import PlotArt from './PlotArt.vue';

defineProps<{ move: ShownMove }>();
</script>

<template>
  <span class="row wrap figures changes">
    <span v-for="seat in seatsScored(move)" :key="seat" class="row" :data-change="seat">
      <SeatMark :seat="seat" />{{ signed(move.changes[seat]) }}
    </span>
    <svg v-if="move.effect === 'ferry'" class="picture afloat" viewBox="0 0 108 60"><FerryArt /></svg>
    <svg v-else-if="move.effect === 'house'" class="picture" viewBox="0 0 108 60">
      <PlotArt :owner="move.seat" :street="move.street" has-house />
    </svg>
  </span>
  {{ formatCaption(move) }}
  <span v-if="move.pay" class="lap">{{ t('quayside.withLap', move) }}</span>
</template>

<style scoped>
.changes {
  justify-content: center;
  gap: 0 0.4em;
  color: var(--text);
  font-size: 1.15em;
  font-weight: 750;
  letter-spacing: -0.03em;
  white-space: nowrap;
}

.changes > span {
  gap: 0.12em;
}

.changes > span > svg {
  font-size: 0.72em;
}

.picture {
  height: 1.2em;
}

/* The ferry's hull would be lost against the barge's. */
.afloat {
  --hull: var(--sea);
}

.lap {
  color: var(--good);
}
</style>
