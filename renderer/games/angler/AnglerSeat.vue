<script setup lang="ts">
import { computed, ref } from 'vue';
import type { AnglerEvent, AnglerView } from '../../../engine/games/angler/types.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { CROWN } from '../../ui/art/shapes.ts';
import CountedCatches from './CountedCatches.vue';
import CreelBasket from './CreelBasket.vue';
import CreelDialog from './CreelDialog.vue';
import { centredOn, type SeatPlace } from './layout.ts';

const props = defineProps<{ seat: number; place: SeatPlace; view: AnglerView }>();
const stage = useStage();
const motionOf = useMotion<AnglerEvent>();
const isOpen = ref(false);

const caught = computed(() => motionOf('caught'));
/** Caught cards are counted in the creel (the player's basket) only once their animation has ended. */
const landed = computed(
  () =>
    stage.count?.totals ??
    props.view.scores.map(
      (cards, seat) => cards - (caught.value?.event.seat === seat ? caught.value.event.cards.length : 0),
    ),
);
const leads = computed(() =>
  landed.value.every((cards, seat) => seat === props.seat || cards < landed.value[props.seat]),
);
const isCatching = computed(() => caught.value?.event.seat === props.seat);
</script>

<template>
  <li
    :class="{ crowded: place.isCrowded, moving: stage.isLit(seat), catching: isCatching }"
    :style="{ '--catch': `${caught?.duration ?? 0}ms` }"
    :data-seat="seat"
  >
    <div class="plate" :style="centredOn(place.plate)">
      <SeatPortrait :seat="seat" />
      <span class="name row"
        ><SeatMark :seat="seat" /><span class="clip">{{ stage.nameOf(seat) }}</span></span
      >
      <strong class="figures row">
        {{ t('angler.caught', { count: landed[seat] }) }}
        <svg v-if="leads" viewBox="-11 -8 22 14" role="img" :aria-label="t('table.leads')"><path :d="CROWN" /></svg>
      </strong>
    </div>
    <slot />
    <CountedCatches v-if="stage.count" :seat="seat" :place="place" :count="stage.count" />
    <button
      type="button"
      :style="centredOn(place.creel)"
      :aria-label="t('angler.lookInCreel', { name: stage.nameOf(seat) })"
      :title="t('angler.lookInCreel', { name: stage.nameOf(seat) })"
      @click="isOpen = true"
    >
      <svg viewBox="0 0 120 100" aria-hidden="true"><CreelBasket :cards="landed[seat]" :seat="seat" /></svg>
    </button>
    <CreelDialog v-if="isOpen" :name="stage.nameOf(seat)" :cards="view.creels[seat]" @close="isOpen = false" />
  </li>
</template>

<style scoped>
.plate {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.6em;
  width: 25cqw;
  padding: 0.45em 0.6em;
}

.crowded .plate {
  width: 30cqw;
  padding-block: 0.25em;
}

.portrait {
  grid-row: span 2;
  font-size: 1.45em;
}

.name {
  gap: 0.25em;
  font-weight: 600;
}

strong {
  gap: 0.3em;
  color: var(--brass-lit);
  font-size: 1.2em;
  white-space: nowrap;
}

strong svg {
  width: 0.95em;
  fill: var(--brass);
}

button {
  width: calc(var(--card) * 1.5);
  padding: 0;
  border: 0;
  border-radius: var(--radius);
  background: none;
  cursor: pointer;
  transition: transform 0.14s var(--ease-out);
}

.crowded button {
  width: var(--card);
}

button:hover {
  transform: scale(1.06);
}

.catching button,
.catching .portrait {
  animation: bob calc(var(--catch) * 0.25) calc(var(--catch) * 0.75);
}

@keyframes bob {
  50% {
    transform: scale(1.14) rotate(-4deg);
  }
}
</style>
