<script setup lang="ts">
// The head of the result card names the winner of the largest thing that has ended: a match, a challenge or a game.
import type { TableEnding } from '../../electron/contract/index.ts';
import SeatPortrait from '../table/SeatPortrait.vue';
import { useStage } from '../table/stage.ts';
import AppLogo from '../ui/art/AppLogo.vue';
import { CROWN } from '../ui/art/shapes.ts';
import NamedText from '../ui/controls/NamedText.vue';
import ConfettiBurst from './ConfettiBurst.vue';
import { headlineOf } from './headline.ts';
import LaurelWreath from './LaurelWreath.vue';

const props = defineProps<{ ending: TableEnding }>();
const stage = useStage();

const { message, seat, isWin } = headlineOf(props.ending);
const isMatch = message === 'match.wonBy';
const isCheered = isWin && seat !== null && !stage.seats[seat].computer && stage.count?.isFresh;
</script>

<template>
  <div :class="['heading stack', isMatch ? 'match' : 'on-felt']">
    <div class="room">
      <div v-if="seat !== null" class="champion">
        <span v-if="isWin" class="rays" />
        <LaurelWreath v-if="isMatch" />
        <svg v-if="isWin" class="crown" viewBox="-11 -8 22 14" aria-hidden="true"><path :d="CROWN" /></svg>
        <SeatPortrait :seat="seat" :mood="isWin ? 'glad' : undefined" />
      </div>
      <AppLogo v-else class="emblem" />
    </div>
    <h2 id="card-title">
      <NamedText v-if="seat !== null" :message="message" :name="stage.nameOf(seat)" />
      <template v-else>{{ t('result.draw') }}</template>
    </h2>
    <slot />
    <ConfettiBurst v-if="isCheered" :is-grand="isMatch" />
  </div>
</template>

<style scoped>
/* The heading takes whatever height the rest of the card leaves, and its portrait grows to fit. */
.heading {
  flex: 1 0 auto;
  gap: 0.3em;
  margin-inline: calc(-1 * var(--pad));
  padding: 0.4em var(--pad) 0.7em;
  overflow: clip;
  background: radial-gradient(circle at 50% 40%, var(--felt-lit), var(--felt-deep)) var(--felt);
  text-wrap: balance;
}

.match {
  background: radial-gradient(circle at 50% 40%, var(--paper), var(--brass-lit) 45%, var(--brass)) var(--brass-lit);
}

.room {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 3.2em;
  container-type: size;
}

.match .room {
  min-height: 4.6em;
}

.champion {
  position: relative;
  font-size: min(34cqh, 27cqw);
}

/* The wreath needs room around the portrait. */
.match .champion {
  margin-bottom: 0.5em;
  font-size: min(29cqh, 25cqw);
}

.emblem {
  width: min(70cqh, 45cqw);
}

.crown {
  position: relative;
  width: 1.2em;
  margin: auto;
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-width: 0.8;
  stroke-linejoin: round;
  animation: crown 0.5s var(--ease-out);
}

/* A character who always wears a crown takes it off for the winner's. */
.crown ~ * :deep(.own-crown) {
  display: none;
}

.rays {
  position: absolute;
  inset: -2.1em -2.5em -2.9em;
  background: repeating-conic-gradient(var(--felt-line) 0 9deg, transparent 0 22.5deg);
  mask: radial-gradient(closest-side, var(--ink) 30%, transparent);
  animation: shine 1.2s var(--ease-out);
}

.match .rays {
  background: repeating-conic-gradient(var(--paper) 0 9deg, transparent 0 22.5deg);
}

h2,
:slotted(p) {
  position: relative;
}

h2 {
  font-size: clamp(1.6em, 4vh, 2.2em);
}

h2 :deep(bdi) {
  max-width: 100%;
}

@keyframes crown {
  from {
    opacity: 0;
    transform: translateY(-0.8em) rotate(-20deg);
  }
}

@keyframes shine {
  from {
    transform: scale(0.3) rotate(-40deg);
  }
}
</style>
