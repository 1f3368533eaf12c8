<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { BoardEvent, Landing, SquareView } from '../../../engine/board/types.ts';
import SeatMark from '../../art/SeatMark.vue';
import { money, percent, signedMoney, t } from '../../i18n.ts';
import { seatColour } from '../../options.ts';
import { useMotion } from '../../stores/stage.ts';
import type { SquareArt } from './square-art.ts';

// The square comes as separate values, so that a new view redraws only the squares that changed.
const props = withDefaults(
  defineProps<{
    index: number;
    art: SquareArt;
    kind: SquareView['kind'];
    owner?: number | null;
    level?: number;
    price?: number;
    charge?: number;
    rate?: number;
    doubled?: boolean;
    pays?: number;
    landing?: Landing;
    asked: boolean;
  }>(),
  { owner: null, level: 0, price: 0, charge: 0, rate: 0, pays: 0 },
);
const emit = defineEmits<{ explain: [square: number] }>();
const motionOf = useMotion<BoardEvent>();

const growth = computed(() => {
  const motion = motionOf('built');
  return motion?.event.square === props.index ? motion.duration : undefined;
});

const formerOwner = ref<number | null>(null);
watch(
  () => props.owner,
  (_, former) => (formerOwner.value = former),
);
/** The colour of a seat that goes out drains from its squares. */
const release = computed(() => {
  const seat = formerOwner.value;
  if (seat === null) return undefined;
  const motion = motionOf('out');
  return motion?.event.seat === seat
    ? { background: seatColour(seat), animationDuration: `${motion.duration}ms` }
    : undefined;
});

const label = computed(() => {
  const { kind, owner, landing } = props;
  if (landing?.effect === 'pay') return signedMoney(-landing.amount);
  if (landing?.effect === 'receive') return signedMoney(landing.amount);
  if (landing && kind === 'property') return t(`landing.${landing.effect}`, { amount: money(landing.amount) });
  if (kind !== 'property') return t(`square.${kind}`);
  return money(owner === null ? props.price : props.charge);
});
</script>

<template>
  <div
    :class="['square on-paper', kind, landing?.effect, { owned: owner !== null, within: landing, asked }]"
    :style="{ '--owner': owner === null ? undefined : seatColour(owner) }"
    :data-square="index"
    @pointerover="emit('explain', index)"
    @focus="emit('explain', index)"
  >
    <div :class="['art', { growing: growth }]" :style="{ animationDuration: `${growth}ms` }">
      <component :is="art" :index="index" :kind="kind" :owner="owner" :level="level" :price="price" />
    </div>
    <span :class="landing ? 'points' : 'number'">{{ landing?.points ?? index }}</span>
    <span v-if="release" class="release travel" :style="release" />
    <SeatMark v-if="owner !== null" :seat="owner" class="mark" />
    <span class="caption figures"
      >{{ label }}<small v-if="doubled && !landing">{{ percent(rate / 100) }}</small></span
    >
  </div>
</template>

<style scoped>
.square {
  position: relative;
  display: flex;
  flex-direction: column;
  margin: 0.09em;
  border-radius: 0.35em;
  background: var(--paper);
  box-shadow: 0 0.1em 0 var(--shadow-deep);
}

.square:focus-visible {
  z-index: 1;
  outline-offset: 0;
  box-shadow: 0 0 0 5px var(--paper);
}

.square:not(.property) {
  background: var(--brass-lit);
}

.square.jail {
  background: var(--paper-shade);
}

.art {
  position: relative;
  flex: 1;
  margin-top: 0.2em;
  transform-origin: bottom;
}

.art > svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

.growing {
  animation: grow var(--ease-out);
}

.release {
  position: absolute;
  inset: 0;
  border-radius: inherit;
  opacity: 0;
  animation: drain ease-in;
}

.caption {
  border-radius: 0 0 0.42em 0.42em;
  font-size: 0.8em;
  font-weight: 650;
  line-height: 1.45;
  letter-spacing: -0.02em;
  text-align: center;
  white-space: nowrap;
}

.property .caption {
  color: var(--ink-soft);
}

.owned .caption {
  background: var(--owner);
  color: var(--paper);
}

small {
  margin-left: 0.3em;
}

.number,
.points {
  position: absolute;
  top: 0.2em;
  left: 0.35em;
  font-size: 0.66em;
  line-height: 1.2;
  color: var(--ink-soft);
}

.points {
  top: 0.15em;
  left: 0.15em;
  width: 1.6em;
  border-radius: 0.4em;
  background: var(--ink);
  color: var(--brass-lit);
  font-size: 0.76em;
  font-weight: 700;
  line-height: 1.5;
  text-align: center;
}

.mark {
  position: absolute;
  top: 0.12em;
  right: 0.12em;
  font-size: 0.85em;
}

.within .caption {
  background: var(--ink);
  color: var(--paper);
}

.pay .caption {
  color: var(--bad-on-felt);
}

.receive .caption {
  color: var(--good-on-felt);
}

.asked {
  box-shadow:
    0 0 0 0.18em var(--brass),
    0 0 0.9em 0.25em var(--brass-lit);
  z-index: 1;
}

@keyframes drain {
  from {
    opacity: 0.85;
  }
}

@keyframes grow {
  from {
    transform: scale(0.6, 0.1);
  }

  65% {
    transform: scale(1.15, 1.25);
  }
}
</style>
