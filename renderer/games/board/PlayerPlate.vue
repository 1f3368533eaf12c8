<script setup lang="ts">
import { useTransition } from '@vueuse/core';
import { computed } from 'vue';
import type { BoardView } from '../../../engine/board/types.ts';
import { money } from '../../i18n.ts';
import SeatAvatar from '../../profiles/SeatAvatar.vue';
import { useSettings } from '../../stores/settings.ts';
import { useStage } from '../../stores/stage.ts';
import TokenPiece from './TokenPiece.vue';

const props = defineProps<{ seat: number; view: BoardView }>();
const stage = useStage();
const settings = useSettings();

const COUNT_MS = 320;
const balance = computed(() => props.view.scores[props.seat]);
const counted = useTransition(balance, {
  duration: COUNT_MS,
  disabled: computed(() => !stage.motion || settings.reducedMotion),
});
const owned = computed(() => props.view.squares.filter((square) => 'owner' in square && square.owner === props.seat));
const share = computed(() => Math.min(1, Math.max(0, balance.value / (props.view.goal ?? 1))));
</script>

<template>
  <section :class="['plate row', { moving: view.mover === seat }]" :data-seat="seat">
    <SeatAvatar :seat="stage.seats[seat]" />
    <div class="grow">
      <h2 class="row">
        <span class="clip">{{ stage.nameOf(seat) }}</span>
      </h2>
      <p class="balance figures">{{ money(Math.round(counted)) }}</p>
      <div v-if="view.goal" class="track"><div :style="{ transform: `scaleX(${share})` }" /></div>
      <p class="soft row facts">
        <span class="grow clip">
          {{ view.jail[seat] > 0 ? $t('table.inJail', view.jail[seat]) : $t('count.squares', owned.length) }}
        </span>
        <span v-if="view.goal && view.jail[seat] === 0">{{ $t('table.goal', { goal: money(view.goal) }) }}</span>
      </p>
    </div>
    <TokenPiece :seat="seat" class="piece" />
  </section>
</template>

<style scoped>
.plate {
  gap: 0.7em;
  padding: 0.45em 0.8em;
  border: 0.14em solid transparent;
  border-radius: var(--radius);
  background: var(--felt-deep);
  line-height: 1.25;
}

.moving {
  border-color: var(--brass);
}

.avatar {
  font-size: 1.6em;
  box-shadow: 0 0 0 0.07em var(--paper);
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

.facts {
  font-size: 0.8em;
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
</style>
