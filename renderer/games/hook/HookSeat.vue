<script setup lang="ts">
import { computed } from 'vue';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useStage } from '../../table/stage.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import CountedGain from '../../table/CountedGain.vue';
import { CROWN } from '../../ui/art/shapes.ts';
import CardBack from '../cards/CardBack.vue';
import type { SeatSize } from '../cards/layout.ts';

const props = defineProps<{
  seat: number;
  size: SeatSize;
  cards: number;
  dealing: boolean;
  moving: boolean;
  out: boolean;
}>();
const stage = useStage();

const CARDS_PER_LAYER = 6;
const occupant = computed(() => stage.seats[props.seat]);
/** Copies of one computer player differ only by a number, so the number is split off and never truncated. */
const name = computed(() => {
  const [, stem, number] = /^(.+?)( \d{1,2})?$/s.exec(occupant.value.name) ?? [];
  return { stem, number };
});
/** These offsets draw the edges of the cards under the top card, so that a larger pile looks thicker. */
const edges = computed(() =>
  Array.from({ length: Math.ceil((props.cards - 1) / CARDS_PER_LAYER) }, (_, layer) => {
    const offset = `${(layer + 1) * 0.08}em ${(layer + 1) * 0.08}em`;
    return `${offset} 0 var(--${layer % 2 ? 'stone' : 'paper'})`;
  }).join(),
);
</script>

<template>
  <li :class="['seat', size, { moving, out, person: !occupant.computer }]" :data-seat="seat">
    <div class="plate">
      <SeatPortrait v-if="size === 'large'" :seat="seat" />
      <span class="name row"
        ><SeatMark :seat="seat" /><span class="clip">{{ name.stem }}</span
        >{{ name.number }}</span
      >
      <strong class="figures">
        {{ out ? t('table.out') : size === 'small' ? cards : t('count.cards', { count: cards }) }}
      </strong>
    </div>
    <div class="pile">
      <CardBack v-if="cards > 0 && !dealing" :style="{ boxShadow: size === 'small' ? '' : edges }" />
      <CountedGain :seat="seat" />
      <svg v-if="stage.count?.isDone && moving" class="crown" viewBox="-11 -8 22 14" aria-hidden="true">
        <path :d="CROWN" />
      </svg>
    </div>
  </li>
</template>

<style scoped>
/* The seat's element has no size and marks the middle of the pile. Its children are positioned from that point. */
.seat,
.pile,
.plate {
  position: absolute;
}

.pile {
  width: calc(var(--card) * var(--pile-scale));
  aspect-ratio: 5 / 7;
  border-radius: 8% / 6%;
  outline: 1px dashed var(--felt-line);
  outline-offset: -1px;
  translate: -50% -50%;
}

.pile svg {
  border-radius: inherit;
}

.crown {
  position: absolute;
  inset: 30% 12% auto;
  width: 76%;
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-linejoin: round;
}

.plate {
  display: grid;
}

.name {
  gap: 0.25em;
  min-width: 0;
  font-weight: 600;
  white-space: pre;
}

strong {
  color: var(--brass-lit);
}

.out .plate {
  background: none;
  color: var(--on-felt-soft);
}

.out strong {
  font-weight: 400;
  color: inherit;
}

.large .plate {
  left: calc(var(--card) * 0.5 + 1em);
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.7em;
  width: 26cqw;
  padding: 0.6em 0.8em;
  translate: 0 -50%;
}

.large .portrait {
  grid-row: span 2;
  font-size: 1.5em;
}

.large strong {
  font-size: 1.35em;
}

.medium .plate {
  top: calc(var(--card) * 0.42 + 0.45em);
  justify-items: center;
  width: 13cqw;
  padding: 0.1em 0.3em;
  font-size: max(11px, 0.88em);
  translate: -50%;
}

.medium .name {
  max-width: 100%;
}

.small .plate {
  align-content: space-evenly;
  width: calc(97cqw / var(--per-line) - 0.25em);
  height: 8.6cqh;
  padding-inline: 0.15em;
  border-radius: 0.5em;
  font-size: max(11px, 0.8em);
  letter-spacing: -0.02em;
  translate: -50% -50%;
}

.small .name {
  gap: 0;
  justify-content: center;
}

.small strong {
  padding-left: 50%;
  font-size: 1.35em;
}

.small .pile {
  translate: -135% -22%;
}

.small.out .pile {
  display: none;
}

.small.out strong {
  padding: 0;
  font-size: 1em;
  text-align: center;
}

.small.person .plate {
  background: var(--card-back);
}
</style>
