<script setup lang="ts">
import { computed } from 'vue';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import type { HookView } from '../../../engine/games/hook/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import CardDeal from './CardDeal.vue';
import HookRow from './HookRow.vue';
import HookSeat from './HookSeat.vue';
import { boatSize, boatsPerLine, DECK, pilePoint } from './layout.ts';
import LeadSign from './LeadSign.vue';
import PondScene from './PondScene.vue';
import RoundsSign from './RoundsSign.vue';
import RowStakes from './RowStakes.vue';
import { leadOf } from './stakes.ts';
import WeighIn from './WeighIn.vue';

const props = defineProps<TableProps<HookView>>();
const stage = useStage();
const motionOf = useMotion<CardEvent>();

const seats = computed(() => props.view.scores.length);
/** The seats are rotated so that the first human player sits at the bottom of the table. */
const piles = computed(() => {
  const nearest = Math.max(
    0,
    stage.seats.findIndex((seat) => !seat.computer),
  );
  return stage.seats.map((_, seat) => pilePoint((seat - nearest + seats.value) % seats.value, seats.value));
});
const deal = computed(() => motionOf('dealt'));

/** Caught cards are counted in a player's pile only once they have been reeled in. */
const held = computed(() => {
  const caught = motionOf('caught')?.event;
  return (
    stage.count?.totals ??
    props.view.scores.map((cards, seat) => cards - (caught?.seat === seat ? caught.cards.length : 0))
  );
});
const lead = computed(() => {
  // A game that is drawn at the limit of flips has a larger pile, but no winner.
  if (stage.count)
    return stage.count.isDone && stage.count.litSeat !== undefined ? leadOf(held.value, true) : undefined;
  const { round, lastRound, out } = props.view;
  return leadOf(held.value, round === lastRound || out.length === seats.value - 1);
});
/** A catch that comes down the table would pass under the banner, which then moves to the jetty. */
const isReeledDown = computed(() => {
  const caught = motionOf('caught');
  return caught && piles.value[caught.event.seat].y > DECK.y;
});
/** The day passes in a few steps, since each one has the whole scene painted again. */
const HOURS = 10;
const dayPassed = computed(() => {
  const { round, lastRound } = props.view;
  return stage.count ? 1 : lastRound ? Math.floor((HOURS * (round - 1)) / lastRound) / HOURS : 0;
});
</script>

<template>
  <div :class="['hook', boatSize(seats)]" :style="{ '--per-line': boatsPerLine(seats) }">
    <PondScene :passed="dayPassed" />
    <RoundsSign class="sign" :view="view" />
    <LeadSign class="sign" :held="held" :lead="lead" />
    <RowStakes v-if="!stage.count" :row="view.row" />
    <ul :aria-label="t('setup.players')">
      <HookSeat
        v-for="(pile, seat) in piles"
        :key="seat"
        :seat="seat"
        :pile="pile"
        :size="boatSize(seats)"
        :cards="held[seat]"
        :dealing="Boolean(deal)"
        :leads="lead?.seat === seat"
        :out="view.out.includes(seat)"
      />
    </ul>
    <WeighIn v-if="stage.count" :count="stage.count" :scores="view.scores" />
    <HookRow v-else :view="view" :piles="piles" />
    <CardDeal v-if="deal" :seats="piles" :each="deal.event.each" :duration="deal.duration" />
    <div :class="['banner-place', { low: isReeledDown }]" />
    <div class="action"><slot /></div>
  </div>
</template>

<style scoped>
.hook {
  /* --card is the width of a card in the row, and --pile-scale is the relative size of a card in a player's pile. */
  --card: min(11.4cqw, 14.4cqh);

  /* A boat is measured in this unit. The tip of its rod is this far from the middle of its pile. */
  --u: calc(var(--card) * var(--pile-scale) / 3.9);
  --tip-x: calc(var(--u) * -9);
  --tip-y: calc(var(--u) * -2.6);

  position: absolute;
  inset: 0;
}

.large {
  --pile-scale: 0.71;
}

.full {
  --pile-scale: 0.61;
}

.medium,
.small {
  --tip-x: 0px;
  --tip-y: 0px;
}

.medium {
  --pile-scale: 0.42;
}

.small {
  --pile-scale: 0.2;
}

.sign {
  position: absolute;
  top: 1.5cqh;
  display: grid;
  align-content: center;
  gap: 0.15em;
  width: 28cqw;
  height: 9.6cqh;
  padding-inline: 0.7em;
  border: 0.14em solid var(--timber-deep);
  border-radius: 0.6em;
  background: var(--quay);
  box-shadow: 0 0.15em 0.4em var(--shadow);
  color: var(--ink);
  line-height: 1.15;
}

.banner-place {
  position: absolute;
  inset: 58.6cqh 18cqw auto;
  anchor-name: --moment;
}

.banner-place.low {
  top: 91.4cqh;
}

.action {
  position: absolute;
  z-index: 3;
  inset: 90cqh 1em 0;
  display: grid;
  align-content: center;
}

/* A note goes beside the button, since above it is a boat. */
.action :deep(.prompt) {
  flex-direction: row;
  justify-content: center;
  gap: 1em;
}
</style>
