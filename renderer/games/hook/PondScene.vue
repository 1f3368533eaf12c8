<script setup lang="ts">
// This drawing is the place: the sky, the far bank, the pond, and the jetty that the table's button stands on.
import PassingSky from '../../table/PassingSky.vue';
import PondWater from '../cards/PondWater.vue';

defineProps<{ passed: number }>();

/** The trees leave a gap in the middle, where the sun sets. */
const TREES = [8, 31, 52, 78, 99, 126, 151, 172, 196, 318, 341, 372, 396, 418, 447, 470, 494, 521, 547, 569, 594].map(
  (x, index) => ({ x, size: 9 + ((index * 7) % 6), isPine: index % 3 === 1 }),
);
const REEDS = [
  [6, 62, -5],
  [14, 84, 2],
  [22, 54, 9],
  [29, 36, 15],
];
</script>

<template>
  <div class="scene" aria-hidden="true">
    <PassingSky class="sky" :passed="passed" />
    <PondWater class="pond" />
    <div :class="['reflection', { night: passed === 1 }]" :style="{ opacity: 0.6 * passed ** 2 }" />
    <svg class="bank" viewBox="0 0 600 44" preserveAspectRatio="xMidYMax slice">
      <path d="M0 32h600v8q-50 5-100 1t-100 0t-100 1t-100-1t-100 0t-100 0z" fill="var(--hull)" opacity="0.25" />
      <g v-for="{ x, size, isPine } in TREES" :key="x" :transform="`translate(${x} 29) scale(${size / 10})`">
        <path v-if="isPine" d="M0-20l6 9h-3l6 11H-9l6-11h-3z" fill="var(--felt)" />
        <template v-else>
          <path d="M-9 0a5 5 0 0 1 1-9a8 8 0 0 1 16 0a5 5 0 0 1 1 9z" fill="var(--leaf-deep)" />
          <path d="M-5-9a5 5 0 0 1 6-5" fill="none" stroke="var(--leaf)" stroke-width="1.6" stroke-linecap="round" />
        </template>
      </g>
      <path d="M0 29h600v6q-50 4-100 1t-100 0t-100 0t-100-1t-100 1t-100 0z" fill="var(--timber)" />
      <path
        d="M0 27q60-3 120 0t120 1t120 0t120-2t120 1v6q-50 3-100 1t-100 0t-100 0t-100-1t-100 1t-100 0z"
        fill="var(--leaf)"
      />
    </svg>
    <svg v-for="side in ['left', 'right']" :key="side" :class="['reeds', side]" viewBox="0 0 50 100">
      <path
        d="M2 100Q4 66 0 48Q10 70 8 100M16 100Q22 70 38 58Q26 76 23 100M28 100Q34 84 48 80Q38 88 35 100"
        fill="var(--leaf-deep)"
      />
      <g v-for="[x, height, lean] in REEDS" :key="x" :transform="`translate(${x} 100) rotate(${lean})`">
        <path :d="`M0 0V${-height - 6}`" stroke="var(--leaf)" stroke-width="1.8" stroke-linecap="round" />
        <path :d="`M0 ${-height}v13`" stroke="var(--wood-lit)" stroke-width="5" stroke-linecap="round" />
      </g>
    </svg>
    <div class="jetty" />
  </div>
</template>

<style scoped>
/* The scene is a layer of its own, so that what moves over it never has it painted again. */
.scene {
  position: absolute;
  inset: 0;
  background: var(--water);
  will-change: transform;
}

/* A round lasts about as long as the sky's fade, which would therefore never stop. Only the night fades in. */
.sky :deep(> :not(.night)) {
  transition: none;
}

.sky,
.bank,
.reeds,
.jetty {
  position: absolute;
}

.sky {
  inset: 0 0 85.5cqh;
}

/* The fireworks go off between the two signs. */
.sky :deep(.fireworks) {
  left: 29%;
  width: 46%;
}

.pond {
  inset: 14cqh 0 0;
}

.reflection {
  position: absolute;
  inset: 14cqh 0 0;
  background:
    radial-gradient(ellipse 9% 16% at 41% 0, var(--dusk-low), transparent),
    linear-gradient(var(--dusk), transparent 80%);
}

.reflection.night {
  background: var(--night);
}

.bank {
  bottom: 82.6cqh;
  width: 100%;
  aspect-ratio: 600 / 44;
}

.reeds {
  bottom: 9.6cqh;
  height: 15cqh;
}

.right {
  right: 0;
  transform: scaleX(-1);
}

/* A crowd's boats reach from edge to edge, and leave no room for reeds. */
.hook:not(.large) .reeds {
  display: none;
}

.jetty {
  inset: 90cqh 0 0;
  border-top: 0.3em solid var(--timber);
  background: repeating-linear-gradient(90deg, transparent 0 3.1em, var(--shadow) 0 3.25em) var(--timber-deep);
  box-shadow: 0 -0.3em 0 var(--shadow);
}
</style>
