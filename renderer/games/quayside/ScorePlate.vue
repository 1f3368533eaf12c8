<script setup lang="ts">
import { computed } from 'vue';
import type { QuaysideEvent, QuaysideView } from '../../../engine/games/quayside/types.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import TokenPiece from '../board/TokenPiece.vue';

const props = defineProps<{ seat: number; view: QuaysideView }>();
const stage = useStage();
const motionOf = useMotion<QuaysideEvent>();

/** `change` is what the move being animated adds to this seat's score, or takes from it. */
const change = computed(() => motionOf('landed')?.event.changes[props.seat]);
</script>

<template>
  <section :class="['plate row', { moving: view.mover === seat }]" :data-seat="seat">
    <SeatPortrait :seat="seat" />
    <div class="grow">
      <h2 class="clip">{{ stage.nameOf(seat) }}</h2>
      <small class="soft figures">
        {{ t('quayside.parts', { streets: view.scores[seat] - view.coins[seat], coins: view.coins[seat] }) }}
      </small>
    </div>
    <strong class="figures score">
      {{ view.scores[seat] }}
      <span v-if="change" :key="stage.motion?.id" :class="['travel', change > 0 ? 'good' : 'bad']" aria-hidden="true">
        {{ change > 0 ? `+${change}` : `−${-change}` }}
      </span>
    </strong>
    <TokenPiece :seat="seat" class="piece" />
  </section>
</template>

<style scoped>
.plate {
  gap: 0.55em;
  padding: 0.3em 0.6em;
}

.portrait {
  font-size: 1.15em;
}

h2 {
  font: 600 0.95em var(--font-text);
}

small {
  display: block;
  font-size: max(11px, 0.76em);
}

.score {
  position: relative;
  color: var(--brass-lit);
  font-size: 1.8em;
}

.score span {
  position: absolute;
  z-index: 4;
  top: 0;
  right: 110%;
  padding-inline: 0.2em;
  border-radius: 0.4em;
  background: var(--felt-deep);
  font-size: 0.8em;
  animation: float 0.5s var(--ease-out);
}

.piece {
  width: 1.5em;
}

@container (height < 470px) {
  small {
    display: none;
  }
}

@keyframes float {
  from {
    opacity: 0;
    transform: translateY(0.8em);
  }
}
</style>
