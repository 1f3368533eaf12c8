<script setup lang="ts">
import { useTransition } from '@vueuse/core';
import { computed } from 'vue';
import type { BoardView } from '../../../engine/games/board/types.ts';
import { money, t } from '../../app/i18n.ts';
import { useSettings } from '../../app/settings.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useStage } from '../../table/stage.ts';
import { isCrowded } from './layout.ts';
import TokenPiece from './TokenPiece.vue';

const props = defineProps<{ seat: number; view: BoardView; progress?: number; worth?: string; note?: string }>();
const stage = useStage();
const settings = useSettings();

const COUNT_MS = 320;
const balance = computed(() => props.view.scores[props.seat]);
const counting = useTransition(balance, { duration: COUNT_MS });
// The `disabled` option of useTransition is avoided, because it misses changes and later shows an old balance.
const counted = computed(() => (stage.motion && !settings.reducedMotion ? counting.value : balance.value));
const owned = computed(() => props.view.squares.filter((square) => 'owner' in square && square.owner === props.seat));
const isOut = computed(() => props.view.out.includes(props.seat));
const crowded = computed(() => isCrowded(props.view));
const standing = computed(() => {
  const jail = props.view.jail[props.seat];
  if (isOut.value) return t(props.view.gaveUp?.includes(props.seat) ? 'result.gaveUp' : 'table.isOut');
  return jail > 0 ? t('table.inJail', { count: jail }) : t('count.squares', { count: owned.value.length });
});
</script>

<template>
  <section :class="['plate row', { moving: stage.isLit(seat) && !isOut, out: isOut, crowded }]" :data-seat="seat">
    <SeatPortrait :seat="seat" />
    <div class="grow lines">
      <h2 class="row">
        <span class="clip">{{ stage.nameOf(seat) }}</span>
      </h2>
      <p class="balance figures">{{ money(Math.round(counted)) }}</p>
      <div v-if="progress !== undefined" class="track">
        <div :style="{ transform: `scaleX(${Math.min(1, Math.max(0, progress))})` }" />
      </div>
      <p v-if="worth" class="worth figures">{{ worth }}</p>
      <p class="soft row wrap facts">
        <span class="standing">{{ standing }}</span>
        <span v-if="note && view.jail[seat] === 0 && !crowded">{{ note }}</span>
      </p>
    </div>
    <TokenPiece :seat="seat" class="piece" />
  </section>
</template>

<style scoped>
.plate {
  gap: 0.7em;
  padding: 0.45em 0.8em;
}

.portrait {
  font-size: 1.6em;
}

h2 {
  gap: 0.3em;
  font: 600 0.95em var(--font-text);
}

.piece {
  width: 2.1em;
}

.balance {
  font-size: 1.55em;
  font-weight: 700;
  letter-spacing: -0.02em;
  color: var(--brass-lit);
}

.worth {
  font-size: 0.95em;
  font-weight: 650;
}

.facts {
  justify-content: space-between;
  row-gap: 0;
  font-size: max(11px, 0.8em);
}

.track {
  margin-bottom: 0.2em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--felt-line);
}

.track div {
  height: 0.25em;
  background: var(--brass);
  transform-origin: left;
}

/* Two rows of plates must leave room for the tallest question, so the facts move up beside the balance. */
.crowded {
  gap: 0.5em;
  padding: 0.2em 0.5em;
}

.crowded .portrait {
  font-size: 1.2em;
}

.crowded .piece {
  width: 1.6em;
}

.crowded .lines {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.3em;
}

.crowded :is(h2, .track, .worth) {
  grid-column: 1 / -1;
}

.crowded .balance {
  font-size: 1.2em;
}

.crowded .facts {
  grid-area: 2 / 2;
  justify-content: end;
}

.out {
  border: 0.14em dashed var(--felt-line);
  background: none;
}

.out :is(.portrait, .piece, .track) {
  opacity: 0.35;
}

.out :is(h2, .balance) {
  color: var(--text-soft);
}

.out .worth {
  visibility: hidden;
}

.out .standing {
  padding-inline: 0.7em;
  border-radius: 1em;
  background: var(--bad-on-felt);
  color: var(--ink);
  font-size: 1.15em;
  font-weight: 700;
  animation: stamp 0.4s var(--ease-out);
}

@keyframes stamp {
  from {
    transform: scale(2.5);
    opacity: 0;
  }
}
</style>
