<script setup lang="ts">
// To the eye this is a map. To a screen reader it is an ordered list of harbours for each coast, of which one is chosen.
import { computed } from 'vue';
import type { Profile, Voyage } from '../../electron/contract/index.ts';
import type { HarbourId } from '../../engine/voyage/harbour.ts';
import { approachTo, COAST_PLACES, HEIGHT, placeAt, WIDTH } from './chart.ts';
import ChartArt from './ChartArt.vue';
import HarbourMarker from './HarbourMarker.vue';
import PlayerBoat from './PlayerBoat.vue';

const props = defineProps<{ voyage: Voyage; profile: Profile }>();
const chosen = defineModel<HarbourId>({ required: true });

/** Once every star is earned, the boat lies off the last harbour. */
const boat = computed(() => {
  const harbours = props.voyage.coasts.flatMap((coast) => coast.harbours);
  return approachTo(harbours.find(({ id }) => id === props.voyage.next)?.number ?? harbours.length);
});
</script>

<template>
  <div class="sea" role="group" :aria-label="t('voyage.chart')">
    <div class="map" :style="{ '--shape': WIDTH / HEIGHT }">
      <ChartArt />
      <template v-for="{ id, harbours } in voyage.coasts" :key="id">
        <h2 :id="`coast-${id}`" :class="id" :style="placeAt(COAST_PLACES[id].name)">{{ t(`coast.${id}`) }}</h2>
        <ol :aria-labelledby="`coast-${id}`" :start="harbours[0].number">
          <HarbourMarker
            v-for="(harbour, place) in harbours"
            :key="harbour.id"
            v-model="chosen"
            :harbour="harbour"
            :is-next="harbour.id === voyage.next"
            :style="placeAt(COAST_PLACES[id].berths[place])"
          />
        </ol>
      </template>
      <PlayerBoat :profile="profile" :style="placeAt(boat)" />
    </div>
  </div>
</template>

<style scoped>
.sea {
  position: relative;
  flex: 1 1 20em;
  max-height: 44em;
  overflow: clip;
  border: 0.3em solid var(--wood);
  border-radius: 1.1em;
  background: var(--chart-sea);
  box-shadow: 0 0.4em 1.2em var(--shadow);
  forced-color-adjust: none;
  container-type: size;
}

/* The map is as large as fits, and all that lies on it is measured in its font size. */
.map {
  --width: min(100cqw, 100cqh * var(--shape));

  position: absolute;
  top: 50%;
  left: 50%;
  width: var(--width);
  font-size: calc(var(--width) / 68);
  transform: translate(-50%, -50%);
}

h2 {
  position: absolute;
  width: 7em;
  color: var(--chart-ink);
  font-size: max(11px, 1.15em);
  font-style: italic;
  letter-spacing: 0.03em;
  text-align: center;
  transform: translate(-50%, -50%);
}

.boat {
  transform: translate(-50%, -72%);
}
</style>
