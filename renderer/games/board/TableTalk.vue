<script setup lang="ts">
// A character's remark has a row of its own under the plates, so that it covers nothing.
import { useReactions } from '../../table/reactions.ts';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import { sideOf } from './layout.ts';

const reactions = useReactions();
const stage = useStage();
</script>

<template>
  <div class="row talk" aria-hidden="true">
    <!-- The coach's marks stand in this row too, and they matter more. -->
    <q
      v-if="reactions.remark && stage.marks.length === 0"
      :class="['row', { right: sideOf(reactions.remark.seat) > 0 }]"
      :style="{ background: seatColour(reactions.remark.seat) }"
    >
      <SeatMark :seat="reactions.remark.seat" />{{ t(reactions.remark.message) }}
    </q>
  </div>
</template>

<style scoped>
.talk {
  align-items: start;
  padding-top: 0.45em;
}

q {
  position: relative;
  gap: 0.3em;
  margin-inline: 0.2em;
  padding: 0.1em 0.7em 0.1em 0.4em;
  border-radius: 0 0.8em 0.8em;
  box-shadow: 0 0 0 1px var(--paper);
  color: var(--paper);
  font: italic 600 max(11px, 0.9em) / 1.25 var(--font-text);
  quotes: none;
  animation: speak 0.2s var(--ease-out);
}

.right {
  margin-left: auto;
  border-radius: 0.8em 0 0.8em 0.8em;
}

@keyframes speak {
  from {
    transform: translateY(-0.6em) scale(0.6);
  }
}
</style>
