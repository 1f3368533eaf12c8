<script setup lang="ts">
import { useTransition } from '@vueuse/core';
import { computed } from 'vue';
import type { BoardView } from '../../../engine/games/board/types.ts';
import { money, t } from '../../app/i18n.ts';
import { useSettings } from '../../app/settings.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { isCrowded } from './layout.ts';
import MoneyFloat from './MoneyFloat.vue';

const props = defineProps<{ seat: number; view: BoardView; worth?: string }>();
const stage = useStage();
const settings = useSettings();

const COUNT_MS = 320;
/** A name of more characters than this is set smaller, so that it fits on a few lines. */
const SHORT_NAME = 12;

const name = computed(() => String(stage.nameOf(props.seat)));
const balance = computed(() => props.view.scores[props.seat]);
const counting = useTransition(balance, { duration: COUNT_MS });
// The `disabled` option of useTransition is avoided, because it misses changes and later shows an old balance.
const counted = computed(() => (stage.motion && !settings.reducedMotion ? counting.value : balance.value));
const isOut = computed(() => props.view.out.includes(props.seat));
/** The plate has room for one fact. Worth comes before jail, which the bars on the token show too. */
const standing = computed(() => {
  const { view, seat, worth } = props;
  if (isOut.value) return t(view.gaveUp?.includes(seat) ? 'result.gaveUp' : 'table.isOut');
  if (worth) return worth;
  if (view.jail[seat] > 0) return t('table.inJail', { count: view.jail[seat] });
  const owned = view.squares.filter((square) => 'owner' in square && square.owner === seat);
  return t('count.squares', { count: owned.length });
});
</script>

<template>
  <section
    :class="['plate on-paper', { moving: stage.isLit(seat) && !isOut, out: isOut, crowded: isCrowded(view) }]"
    :style="{ '--colour': seatColour(seat) }"
    :data-seat="seat"
  >
    <SeatPortrait :seat="seat" silent />
    <h2 :class="{ long: name.length > SHORT_NAME }" :title="name">{{ name }}</h2>
    <p class="purse row">
      <SeatMark :seat="seat" /><span class="balance figures">{{ money(Math.round(counted)) }}</span>
    </p>
    <p :class="['standing figures', worth ? 'worth' : 'soft']">{{ standing }}</p>
    <MoneyFloat :seat="seat" />
  </section>
</template>

<style scoped>
.plate {
  position: relative;
  display: grid;
  grid-template: 'portrait name purse' 1fr 'portrait standing purse' 1fr / auto minmax(0, 1fr) auto;
  align-items: center;
  column-gap: 0.5em;
  min-height: 3.3em;
  padding-left: 0.45em;
  border: 0;
  border-radius: 0.6em;
  background: var(--paper);
  box-shadow: 0 0.18em 0 var(--shadow-deep);
}

.plate:has(.long):not(.crowded) {
  grid-template-rows: 1fr auto;
}

.moving {
  box-shadow:
    0 0 0 0.1em var(--ink),
    0 0 0 0.3em var(--brass-lit);
}

.portrait {
  grid-area: portrait;
  font-size: max(11px, 1.1em);
}

h2 {
  display: -webkit-box;
  grid-area: name;
  align-self: end;
  overflow: hidden;
  font: 650 max(11px, 1em) / 1.15 var(--font-text);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.long {
  padding-top: 0.15em;
  font-size: max(11px, 0.75em);
  letter-spacing: -0.03em;
  line-height: 1.05;
}

.purse {
  grid-area: purse;
  align-self: stretch;
  justify-content: center;
  gap: 0.25em;
  padding-inline: 0.45em 0.55em;
  border-radius: 0 0.6em 0.6em 0;
  background: var(--colour);
  color: var(--paper);
}

.purse svg {
  font-size: 0.7em;
}

.purse :deep(path) {
  fill: var(--paper);
}

.balance {
  font-size: 1.35em;
  font-weight: 720;
  letter-spacing: -0.03em;
}

.standing {
  grid-area: standing;
  align-self: start;
  font-size: max(11px, 0.8em);
  letter-spacing: -0.03em;
  line-height: 1.15;
}

.worth {
  font-weight: 650;
}

/* Three or four plates share one row, so the money goes under the name. */
.crowded {
  grid-template: 'portrait name' 1fr 'purse purse' auto 'standing standing' auto / auto minmax(0, 1fr);
  column-gap: 0.35em;
  padding: 0;
}

.crowded .portrait {
  margin: 0.25em 0 0.25em 0.35em;
  font-size: max(11px, 0.8em);
}

.crowded h2 {
  align-self: center;
  padding-right: 0.2em;
}

.crowded .purse {
  border-radius: 0;
}

.crowded .balance {
  font-size: 1.2em;
}

.crowded .standing {
  justify-self: center;
}

.out {
  --colour: var(--slate);

  background: var(--paper-shade);
}

.out .purse {
  background: var(--slate);
}

.out .portrait {
  opacity: 0.4;
}

.out .standing {
  color: var(--bad);
  font-weight: 750;
}
</style>
