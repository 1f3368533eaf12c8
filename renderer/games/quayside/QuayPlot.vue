<script setup lang="ts">
// A plot has its ground, its name, and a stretch of boardwalk on the side of the water. Its props are plain values, so
// that it is redrawn only when it changes.
import { placeName } from './format.ts';
import LotArt from './LotArt.vue';
import PlotArt from './PlotArt.vue';
import PlotShade from './PlotShade.vue';
import SkylineArt from './SkylineArt.vue';
import WalkwayStretch from './WalkwayStretch.vue';

defineProps<{
  index: number;
  district: number;
  owner: number | null;
  street: number;
  hasHouse: boolean;
  toll: number;
  isExposed: boolean;
  /** The tolls' signs come down at the end of a game, which leaves the town in full view. */
  hasSign: boolean;
}>();
defineEmits<{ explain: [square: number] }>();
</script>

<template>
  <div
    :class="['plot', `side-${district}`, { owned: owner !== null }]"
    :style="{ '--district': `var(--district-${district})` }"
    :data-square="index"
    @focus="$emit('explain', index)"
    @pointerover="$emit('explain', index)"
  >
    <div class="ground">
      <div class="picture">
        <SkylineArt :district="district" :variant="(district > 1 ? 30 - index : index) % 3" />
        <PlotShade :square="index" />
        <svg :key="`${owner} ${hasHouse} ${isExposed}`" class="art" viewBox="0 0 108 60" preserveAspectRatio="xMidYMax">
          <LotArt v-if="owner === null" :district="district" :variant="index % 3" />
          <PlotArt
            v-else
            :is-mirrored="index % 2 === 0"
            :district="district"
            :owner="owner"
            :street="street"
            :has-house="hasHouse"
            :is-exposed="isExposed"
          />
        </svg>
        <small v-if="toll && hasSign" :class="['figures sign', { price: isExposed }]">
          {{ t(isExposed ? 'quayside.price' : 'quayside.toll', { toll }) }}
        </small>
      </div>
      <span class="name">{{ placeName(index) }}</span>
    </div>
    <div class="wall" />
    <WalkwayStretch :side="district" />
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  display: flex;
  color: var(--ink-soft);
  outline-color: var(--sky);
  outline-offset: -3px;
}

.side-0 {
  flex-direction: column;
}

.side-1 {
  flex-direction: row-reverse;
}

.side-2 {
  flex-direction: column-reverse;
}

.ground {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  background: linear-gradient(color-mix(in srgb, var(--district) 30%, var(--quay)), var(--quay) 70%);
  box-shadow: inset -1px 0 var(--quay-shade);
}

.owned {
  color: var(--ink);
}

/* The picture gives up some of its height when the name needs a second line. */
.picture {
  position: relative;
  display: grid;
  flex: 1;
  place-items: end center;
  min-height: 0;
  margin-top: 0.2em;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.owned .art {
  transform-origin: bottom;
  animation: rise 0.4s ease-out;
}

.name {
  background: var(--quay-shade);
  font-size: max(11px, 0.72em);
  font-weight: 580;
  letter-spacing: -0.03em;
  line-height: 1.25;
  text-align: center;
}

/* The sign hangs on the ground floor. It is brass when paying it buys the plot. */
.sign {
  position: relative;
  margin-bottom: 1px;
  padding-inline: 0.25em;
  border-radius: 0.2em 0.2em 0 0;
  background: var(--foam);
  box-shadow: 0 0 0 1px var(--ink);
  font-size: max(11px, 0.68em);
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.05;
  white-space: nowrap;
}

.price {
  background: var(--brass-lit);
}

/* A street's band is laid along this wall. */
.wall {
  flex: 0 0 var(--wall-y);
  background:
    repeating-linear-gradient(var(--courses, 90deg), var(--shadow) 0 1px, transparent 1px 25%), var(--quay-wall);
}

:is(.side-1, .side-3) .wall {
  --courses: 0deg;

  flex-basis: var(--wall-x);
}

/* Only the table on the analysis screen is ever this small. */
@container (height < 470px) {
  .name {
    display: none;
  }
}

@keyframes rise {
  from {
    transform: scaleY(0.2);
  }

  60% {
    transform: scale(1.06, 1.14);
  }
}
</style>
