<script setup lang="ts">
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import { signed } from '../../app/i18n.ts';
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';

/** `change` is what the move being animated adds to this seat's score, or takes from it. */
defineProps<{ seat: number; view: QuaysideView; change?: number }>();
const stage = useStage();

/** A name of more characters than this is set smaller, so that it fits on a few lines. */
const SHORT_NAME = 14;
</script>

<template>
  <section
    :class="['card row on-paper', { moving: stage.isLit(seat) && (stage.count || view.roundsLeft > 0) }]"
    :style="{ '--colour': seatColour(seat) }"
    :data-seat="seat"
  >
    <SeatPortrait :seat="seat" silent />
    <div class="grow lines">
      <h2 :class="{ long: String(stage.nameOf(seat)).length > SHORT_NAME }" :title="String(stage.nameOf(seat))">
        {{ stage.nameOf(seat) }}
      </h2>
      <small class="soft figures">
        {{ t('quayside.parts', { streets: view.scores[seat] - view.coins[seat], coins: view.coins[seat] }) }}
      </small>
    </div>
    <div class="figures score">
      <strong>{{ (stage.count?.totals ?? view.scores)[seat] }}</strong>
      <span v-if="change" :key="stage.motion?.id" class="change" aria-hidden="true">
        {{ signed(change) }}
      </span>
      <SeatMark v-else :seat="seat" />
    </div>
  </section>
</template>

<style scoped>
.card {
  gap: 0.4em;
  padding-left: 0.35em;
  border-radius: 0.6em;
  background: var(--paper);
  box-shadow: 0 0.18em 0 var(--shadow-deep);
}

.moving {
  box-shadow:
    0 0 0 0.1em var(--ink),
    0 0 0 0.3em var(--brass-lit);
}

.portrait {
  font-size: max(11px, var(--emphasis, 1) * 0.88em);
}

.lines {
  padding-block: 0.15em;
}

h2 {
  display: -webkit-box;
  overflow: hidden;
  font: 650 max(11px, 1em) / 1.15 var(--font-text);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.long {
  font-size: max(11px, 0.7em);
  letter-spacing: -0.03em;
  line-height: 1.05;
}

small {
  display: block;
  font-size: max(11px, 0.76em);
  letter-spacing: -0.03em;
  line-height: 1.15;
}

.score {
  display: grid;
  grid-template-rows: auto 1.1em;
  flex: none;
  place-content: center;
  place-items: center;
  align-self: stretch;
  min-width: calc(var(--emphasis, 1) * 2.9em);
  padding: 0.22em 0.2em 0.1em;
  border-radius: 0 0.6em 0.6em 0;
  background: var(--colour);
  color: var(--paper);
  line-height: 1;
}

strong {
  font-size: calc(var(--emphasis, 1) * 1.5em);
  letter-spacing: -0.04em;
}

.score svg {
  font-size: 0.85em;
}

.score :deep(path) {
  fill: var(--paper);
}

.change {
  font-size: max(11px, 1.05em);
  font-weight: 750;
  animation: pop 0.4s var(--ease-out);
}

@container (height < 470px) {
  small {
    display: none;
  }
}

@keyframes pop {
  from {
    transform: scale(2.2);
  }
}
</style>
