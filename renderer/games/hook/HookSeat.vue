<script setup lang="ts">
// A seat is a boat: its player, their rod and their pile, with the name on the hull and the count on the sail.
import { computed } from 'vue';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { CROWN } from '../../ui/art/shapes.ts';
import CardBack from '../cards/CardBack.vue';
import { translate, type Point } from '../cards/layout.ts';
import BoatHull from './BoatHull.vue';
import { hasSail, type BoatSize } from './layout.ts';

const props = defineProps<{
  seat: number;
  pile: Point;
  size: BoatSize;
  cards: number;
  dealing: boolean;
  leads: boolean;
  out: boolean;
}>();
const stage = useStage();
const motionOf = useMotion<CardEvent>();

const CARDS_PER_LAYER = 6;
/** A longer name is set smaller, on two lines. */
const LONGEST_ON_ONE_LINE = 12;

const occupant = computed(() => stage.seats[props.seat]);
/** Copies of one computer player differ only by a number, so the number is split off and never truncated. */
const name = computed(() => {
  const [, stem, number] = /^(.+?)( \d{1,2})?$/s.exec(occupant.value.name) ?? [];
  return { stem, number };
});
/** These offsets draw the edges of the cards under the top card, so that a larger pile looks thicker. */
const edges = computed(() =>
  Array.from({ length: Math.ceil((props.cards - 1) / CARDS_PER_LAYER) }, (_, layer) => {
    const offset = `calc(var(--u) * ${(layer + 1) * 0.07})`;
    return `${offset} ${offset} 0 var(--${layer % 2 ? 'stone' : 'paper'})`;
  }).join(),
);
const reeling = computed(() => {
  const caught = motionOf('caught');
  return caught?.event.seat === props.seat ? caught : undefined;
});
</script>

<template>
  <li
    :class="[
      'seat',
      size,
      hasSail(size) ? 'sailing' : 'rowing',
      { moving: stage.isLit(seat), out, leads, reeling, person: !occupant.computer, east: pile.x > 60 },
    ]"
    :style="{ transform: translate(pile), '--reel': reeling && `${reeling.duration}ms` }"
    :data-seat="seat"
  >
    <i v-if="stage.isLit(seat)" class="halo" />
    <template v-if="hasSail(size)">
      <svg class="rigging" viewBox="-100 -36 180 88" aria-hidden="true">
        <path d="M29-34V24" stroke="var(--timber)" stroke-width="2.6" stroke-linecap="round" />
        <path v-if="!out" class="sail" d="M31-32Q72-26 76 16H31z" />
        <template v-if="!out">
          <path d="M-56 22Q-70-18-90-26" fill="none" stroke="var(--timber)" stroke-width="2.4" stroke-linecap="round" />
          <g v-if="!reeling">
            <path d="M-90-26V36" stroke="var(--on-water-soft)" stroke-width="0.6" />
            <ellipse cx="-90" cy="43" rx="8" ry="2.2" fill="none" stroke="var(--glint)" stroke-width="0.8" />
            <circle cx="-90" cy="39" r="4" fill="var(--foam)" />
            <path d="M-94 39a4 4 0 0 1 8 0z" fill="var(--coral)" />
          </g>
        </template>
      </svg>
    </template>
    <div v-if="size !== 'small'" class="player"><SeatPortrait :seat="seat" /></div>
    <div class="pile">
      <CardBack v-if="cards > 0 && !dealing" :style="{ boxShadow: size === 'small' ? '' : edges }" />
    </div>
    <BoatHull class="hull" :colour="out ? 'color-mix(in srgb, var(--slate), var(--hull) 35%)' : seatColour(seat)" />
    <span :class="['name row', { long: name.stem.length > LONGEST_ON_ONE_LINE }]" :title="occupant.name">
      <SeatMark :seat="seat" /><span class="clip">{{ name.stem }}</span
      >{{ name.number }}
    </span>
    <strong v-if="out" class="held">{{ t('table.out') }}</strong>
    <strong v-else class="held figures">
      <span aria-hidden="true">{{ cards }}</span>
      <span class="unseen">{{ t('count.cards', { count: cards }) }}</span>
    </strong>
    <svg v-if="leads" class="crown" viewBox="-11 -8 22 14" role="img" :aria-label="t('table.leads')">
      <path :d="CROWN" />
    </svg>
  </li>
</template>

<style scoped>
/* The seat's element has no size and marks the middle of the pile. Its children are placed from there, in --u. */
.seat,
.seat > * {
  position: absolute;
}

.moving {
  --rail: var(--brass-lit);
}

.halo {
  top: calc(var(--hull-top) + var(--hull-height) * 0.6);
  width: calc(var(--hull-width) * 1.3);
  height: calc(var(--hull-height) * 1.5);
  background: radial-gradient(closest-side, var(--brass-lit) 45%, transparent);
  opacity: 0.75;
  translate: -50% -50%;
}

.pile {
  width: calc(var(--card) * var(--pile-scale));
  aspect-ratio: 5 / 7;
  border-radius: 8% / 6%;
  translate: -50% -50%;
}

.pile svg {
  border-radius: inherit;
}

.moving .pile svg {
  outline: max(2px, var(--u) * 0.22) solid var(--brass-lit);
}

.hull,
.name {
  top: var(--hull-top);
  height: var(--hull-height);
  translate: -50%;
}

.hull {
  width: var(--hull-width);
}

.name {
  justify-content: center;
  gap: 0;
  width: calc(var(--hull-width) * 0.86);
  color: var(--foam);
  font-weight: 650;
  white-space: pre;
}

.name svg {
  flex: none;
}

.sailing .name svg {
  margin-right: 0.25em;
}

.player,
.held,
.crown {
  translate: -50% -50%;
}

.held {
  font-family: var(--font-display);
  line-height: 1;
  white-space: nowrap;
}

.crown {
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-linejoin: round;
}

.out .player :deep(.avatar) {
  opacity: 0.55;
}

.reeling .player :deep(.avatar) {
  animation: haul var(--reel) ease-in-out;
}

.sailing {
  --hull-top: calc(var(--u) * 2.2);
  --hull-width: calc(var(--u) * 15.4);
  --hull-height: calc(var(--u) * 2.8);
}

.rigging {
  top: calc(var(--u) * -3.6);
  left: calc(var(--u) * -10);
  width: calc(var(--u) * 18);
  max-width: none;
}

.sail {
  fill: var(--paper);
  stroke: var(--paper-shade);
  stroke-linejoin: round;
}

.leads .sail {
  fill: var(--brass-lit);
  stroke: var(--brass);
}

.sailing .player {
  top: calc(var(--u) * 0.4);
  left: calc(var(--u) * -4.5);
  font-size: calc(var(--u) * 1.9);
}

.sailing .crown {
  top: calc(var(--u) * -2.35);
  left: calc(var(--u) * -4.5);
  width: calc(var(--u) * 2.9);
}

.sailing .name {
  font-size: max(11px, var(--u) * 1.25);
}

.sailing .long {
  font-size: max(11px, var(--u) * 0.85);
  line-height: 1.1;
}

.sailing .long .clip {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  white-space: normal;
  overflow-wrap: anywhere;
}

.sailing .held {
  top: calc(var(--u) * -0.1);
  left: calc(var(--u) * 5);
  color: var(--ink);
  font-size: calc(var(--u) * 2.4);
}

.sailing.out .held {
  top: calc(var(--u) * 0.9);
  color: var(--foam);
  font-size: calc(var(--u) * 1.3);
}

/* A remark goes in the open water beside the boat, so that it hides neither the pile nor the count. */
.sailing .player :deep(.bubble) {
  bottom: 0;
  left: calc(var(--u) * 14.4);
  width: max-content;
  max-width: 17cqw;
  white-space: normal;
}

.sailing.east .player :deep(.bubble) {
  right: calc(var(--u) * 7);
  left: auto;
  border-radius: 0.8em 0.8em 0;
  transform-origin: bottom right;
}

.rowing {
  --hull-width: calc(97cqw / var(--per-line) - 0.25em);

  font-size: max(11px, 0.8em);
}

.rowing .name {
  width: calc(var(--hull-width) * 0.94);
  font-weight: 600;
  letter-spacing: -0.03em;
}

.rowing .held {
  color: var(--foam);
}

.rowing.leads .held {
  color: var(--brass-lit);
}

.medium {
  --hull-top: calc(var(--u) * 2.4);
  --hull-height: 4.4cqh;
}

.medium .player {
  top: calc(var(--u) * 1);
  left: calc(var(--u) * -3.7);
  font-size: calc(var(--u) * 1.4);
}

.medium .crown {
  top: calc(var(--u) * -1.3);
  left: calc(var(--u) * -3.7);
  width: calc(var(--u) * 2.6);
}

.medium .held {
  top: calc(var(--u) * 0.9);
  left: calc(var(--u) * 3.9);
  font-size: 1.5em;
}

.medium.out .held {
  left: calc(var(--u) * 1.5);
  font-size: 1.1em;
}

.small {
  --hull-top: 1.3cqh;
  --hull-height: 3cqh;
}

.small .held {
  top: -0.5cqh;
  left: 2.9cqw;
  font-size: 1.3em;
}

/* The mark stands above the hull, which leaves the name all of its width. */
.small .name svg {
  position: absolute;
  bottom: 115%;
  left: 8%;
}

.small .crown {
  top: -1.3cqh;
  width: 3cqw;
}

.small.out .held {
  left: 1cqw;
  font: 400 1em var(--font-text);
}

/* In a crowd, a person's boat is picked out by a pale rail and a line under its name. */
.rowing.person:not(.moving) {
  --rail: var(--foam);
}

.rowing.person .name {
  text-decoration: underline;
}

@keyframes haul {
  24%,
  44% {
    transform: rotate(-14deg);
  }

  70% {
    transform: translateY(-8%) rotate(14deg);
  }
}
</style>
