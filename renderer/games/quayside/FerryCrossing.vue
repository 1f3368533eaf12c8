<script setup lang="ts">
// The ferry crosses the harbour as the game goes on. It passes a buoy each round, and ends at the lighthouse.
import type { QuaysideView } from '../../../engine/games/quayside/types.ts';
import PassingSky from '../../table/PassingSky.vue';
import FerryArt from './FerryArt.vue';
import LighthouseArt from './LighthouseArt.vue';

defineProps<{ view: QuaysideView }>();
</script>

<template>
  <div class="crossing" :style="{ '--rounds': view.lastRound, '--done': view.lastRound - view.roundsLeft }">
    <div class="route" aria-hidden="true">
      <PassingSky :passed="1 - view.roundsLeft / view.lastRound" />
      <div class="buoys">
        <i
          v-for="round in view.lastRound"
          :key="round"
          :class="{ passed: round <= view.lastRound - view.roundsLeft }"
        />
      </div>
      <div class="ferry">
        <svg viewBox="0 0 108 60"><FerryArt /></svg>
      </div>
      <svg class="lighthouse" viewBox="0 0 60 60"><LighthouseArt /></svg>
    </div>
    <p class="row">
      <span class="soft aim">{{ t('quayside.aim') }}</span>
      <strong v-if="view.roundsLeft > 0" :class="['figures', { last: view.roundsLeft === 1 }]">
        {{ view.roundsLeft === 1 ? t('table.lastRound') : t('table.roundsLeft', { count: view.roundsLeft }) }}
      </strong>
    </p>
  </div>
</template>

<style scoped>
.crossing {
  display: flex;
  flex-direction: column;
}

/* The pictures are sized by the route's height, which is whatever the plates and the dice leave. The sky gets the rest. */
.route {
  --tall: min(100cqh, 4.8em);

  position: relative;
  flex: 1;
  container-type: size;
}

/* The sky reaches the walls of the harbour, and stays when an explanation takes the ferry's place. */
.sky {
  position: absolute;
  inset: -0.15em -0.6em calc(0.3 * var(--tall));
  visibility: visible;
}

/* A sliver of sky would only blur the ferry. */
@container (height < 20px) {
  .sky {
    display: none;
  }
}

.buoys,
.ferry {
  position: absolute;
  inset: auto var(--tall) 0 calc(1.44 * var(--tall));
}

.buoys {
  display: flex;
  justify-content: space-around;
  bottom: calc(0.06 * var(--tall));
}

i {
  width: 0.5em;
  height: 0.75em;
  background: linear-gradient(var(--brass-lit) 45%, var(--foam) 45% 65%, var(--brass) 65%);
  clip-path: polygon(35% 0, 65% 0, 100% 100%, 0 100%);
}

.passed {
  visibility: hidden;
}

.ferry {
  transform: translateX(calc(100% * var(--done) / var(--rounds)));
  transition: transform 1.1s ease-in-out;
}

.ferry svg {
  height: calc(0.8 * var(--tall));
  margin-left: calc(-1.44 * var(--tall));
}

/* The wake trails back over the water that the ferry has crossed. */
.route::before {
  content: '';
  position: absolute;
  inset: auto auto calc(0.06 * var(--tall)) 0;
  width: calc(100% - 2.44 * var(--tall));
  height: 0.14em;
  background: linear-gradient(90deg, transparent, var(--foam));
  opacity: 0.6;
  transform: scaleX(calc(var(--done) / var(--rounds)));
  transform-origin: left;
  transition: transform 1.1s ease-in-out;
}

.lighthouse {
  position: absolute;
  right: 0;
  bottom: 0;
  height: var(--tall);
}

p {
  justify-content: space-between;
  font-size: max(11px, 0.88em);
  line-height: 1.3;
}

strong {
  flex: none;
  font-family: var(--font-display);
  font-size: 1.15em;
}

.last {
  padding-inline: 0.6em;
  border-radius: 1em;
  background: var(--brass-lit);
  color: var(--ink);
}
</style>
