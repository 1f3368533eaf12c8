<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { AnglerEvent, AnglerPreview, AnglerView } from '../../../engine/games/angler/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useLiveGame } from '../../table/live-game.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import ToggleSwitch from '../../ui/controls/ToggleSwitch.vue';
import CardRow from '../cards/CardRow.vue';
import { translate, type RowPlaces } from '../cards/layout.ts';
import PondWater from '../cards/PondWater.vue';
import AnglerSeat from './AnglerSeat.vue';
import CatchCallout from './CatchCallout.vue';
import HandCover from './HandCover.vue';
import HandFan from './HandFan.vue';
import { inCreel, inFan, inRow, seatPlace, STOCK } from './layout.ts';
import OwnHand from './OwnHand.vue';
import StockPile from './StockPile.vue';
import UnseenTally from './UnseenTally.vue';
import { useViewpoint } from './use-viewpoint.ts';

const props = defineProps<TableProps<AnglerView, AnglerPreview>>();
const live = useLiveGame();
const stage = useStage();
const motionOf = useMotion<AnglerEvent>();
const { nearest, hasEveryHand, showsEveryHand, seen } = useViewpoint(
  () => props.view,
  () => props.asked,
);

const seats = computed(() =>
  props.view.scores.map((_, seat, { length }) => seatPlace((seat - nearest.value + length) % length, length)),
);
const deal = computed(() => motionOf('dealt'));
const played = computed(() => motionOf('played')?.event);
const isCovered = computed(() => live.reached?.next === 'uncover' && !props.view.hands[nearest.value] && !deal.value);

/** `gap` is the played card's index in its hand. For a hidden hand it is always 0, so that nothing is revealed. */
const gap = ref(0);
watch(seen, (_, before) => {
  if (played.value) gap.value = Math.max(0, before.hands[played.value.seat]?.indexOf(played.value.card) ?? 0);
});

const places: RowPlaces = {
  inRow,
  playedFrom: (seat) => inFan(seats.value[seat], gap.value, props.view.handSizes[seat] + 1),
  sweptTo: (seat) => inCreel(seats.value[seat]),
};

/** `picked` is the index of the card in the hand that is pointed at or focused. */
const picked = ref<number>();
const pickedRank = computed(() =>
  picked.value === undefined ? undefined : seen.value.hands[nearest.value]?.[picked.value],
);
/** The size of a catch includes the played card, which is not in the row yet, so one card fewer is lit. */
const lit = computed(() => (picked.value === undefined ? 0 : Math.max(0, (props.preview?.[picked.value] ?? 0) - 1)));
</script>

<template>
  <div
    :class="['angler', { dealing: deal }]"
    :style="{ '--stock': translate(STOCK), '--deal': `${deal?.duration ?? 0}ms` }"
  >
    <PondWater class="pond" />
    <StockPile v-if="!stage.count" :cards="view.stock" />
    <ul :aria-label="t('setup.players')">
      <AnglerSeat v-for="(place, seat) in seats" :key="seat" :seat="seat" :place="place" :view="view">
        <HandFan v-if="seat !== nearest" :seat="seat" :place="place" :view="seen" :gap="gap" />
      </AnglerSeat>
    </ul>
    <OwnHand
      v-model:picked="picked"
      :seat="nearest"
      :place="seats[nearest]"
      :view="seen"
      :gap="gap"
      :catches="preview"
    />
    <CardRow
      class="river"
      :row="view.row"
      :places="places"
      :lit="lit"
      :played-face-up="played && !!seen.hands[played.seat]"
    />
    <UnseenTally v-if="!stage.count" :unseen="seen.unseen" :row="view.row" :picked="pickedRank" />
    <HandCover v-if="isCovered" :seat="nearest" />
    <CatchCallout />
    <div v-if="hasEveryHand" class="action every-hand">
      <ToggleSwitch v-model="showsEveryHand" :label="t('angler.everyHand')" />
    </div>
    <div class="action"><slot /></div>
  </div>
</template>

<style scoped>
.angler {
  /* --card is the width of a card in the row. */
  --card: min(10.5cqw, 14.2cqh);

  position: absolute;
  inset: 0;
}

.pond {
  inset: 30cqh 1.5cqw 42cqh 16cqw;
  border: 1px solid var(--felt-line);
  border-radius: 1.2em;
  box-shadow: inset 0 0.25em 0.9em var(--shadow-deep);
}

.dealing .river :deep(.playing-card) {
  animation: lay-out calc(var(--deal) * 0.22) calc(var(--deal) * var(--index) * 0.06) var(--ease-out) backwards;
}

/* Cards in the air pass over the line that says whose turn it is. */
.river :deep(:is(.arriving, .leaving)) {
  z-index: 4;
}

/* The action area grows upwards over the row, so that it never covers the hand. */
.action {
  position: absolute;
  z-index: 3;
  inset: auto 1em 33cqh;
  display: grid;
  place-items: center;
  min-height: 8cqh;
  pointer-events: none;
}

/* The switch that shows every hand sits to the right, clear of the coach's marks on the hand. */
.every-hand {
  justify-items: end;
}

.action :deep(:is(button, label, section)) {
  pointer-events: auto;
}

@keyframes lay-out {
  from {
    opacity: 0;
    transform: var(--stock);
  }

  10% {
    opacity: 1;
  }
}
</style>
