<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { BoardEvent, BoardGameId, Landing, SquareView } from '../../../engine/games/board/types.ts';
import { money, signedMoney, t } from '../../app/i18n.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import type { SquareArt } from './layout.ts';
import ReachDice from './ReachDice.vue';

// The square comes as separate values, so that a new view redraws only the squares that changed.
const props = withDefaults(
  defineProps<{
    index: number;
    game: BoardGameId;
    name: string;
    district: number;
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
    dear?: boolean;
  }>(),
  { owner: null, level: 0, price: 0, charge: 0, rate: 0, pays: 0 },
);
const emit = defineEmits<{ explain: [square: number] }>();
const stage = useStage();
const motionOf = useMotion<BoardEvent>();

/** A square's building grows while an event that names the square is shown, since such an event builds there. */
const growth = computed(() => {
  const { motion } = stage;
  return motion && 'square' in motion.event && motion.event.square === props.index ? motion.duration : undefined;
});

const formerOwner = ref<number | null>(null);
watch(
  () => props.owner,
  (_, former) => (formerOwner.value = former),
);
/** When a player goes out of the game, their colour drains from the squares that they owned. */
const release = computed(() => {
  const seat = formerOwner.value;
  if (seat === null) return undefined;
  const motion = motionOf('out');
  return motion?.event.seat === seat
    ? { background: seatColour(seat), animationDuration: `${motion.duration}ms` }
    : undefined;
});

const isForSale = computed(() => props.kind === 'property' && props.owner === null);
/** The name is split into words because a small square shows only the first word, which is unique on the board. */
const words = computed(() => props.name.split(/(?= )/));

/** The caption is a label and a value. If the mover can reach the square, it says what landing there would do. */
const caption = computed((): [string, string] => {
  const { kind, landing } = props;
  if (landing?.effect === 'pay') return ['', signedMoney(-landing.amount)];
  if (landing?.effect === 'receive') return ['', signedMoney(landing.amount)];
  if (kind !== 'property') return ['', t(`square.${kind}`)];
  if (isForSale.value) return [t('square.price'), money(props.price)];
  if (landing?.effect === 'upgrade' || landing?.effect === 'nothing')
    return ['', t(`landing.${landing.effect}`, { amount: landing.amount })];
  return [t(`square.charge.${props.game}`), money(props.charge)];
});
</script>

<template>
  <div
    :class="['square on-paper', kind, landing?.effect, { owned: owner !== null, within: landing, asked, dear }]"
    :style="{ '--owner': owner === null ? undefined : seatColour(owner), '--district': `var(--district-${district})` }"
    :data-square="index"
    @pointerover="emit('explain', index)"
    @focus="emit('explain', index)"
  >
    <span v-if="kind === 'property'" class="name"
      >{{ words[0] }}<span class="roomy">{{ words[1] }}</span></span
    >
    <div :class="['art', { growing: growth }]" :style="{ animationDuration: `${growth}ms` }">
      <component
        :is="art"
        :index="index"
        :district="district"
        :kind="kind"
        :owner="owner"
        :level="level"
        :price="price"
      />
    </div>
    <svg v-if="dear" class="bolt" viewBox="0 0 14 24" aria-hidden="true"><path d="M7 1L1 14h5l-2 9 9-14H8l3-8z" /></svg>
    <ReachDice v-if="landing" :points="landing.points" />
    <span v-if="release" class="release travel" :style="release" />
    <span :class="['caption figures', { tag: isForSale }]">
      <SeatMark v-if="owner !== null" :seat="owner" />
      <span v-if="caption[0]" class="what">{{ caption[0] }}</span>{{ caption[1] }}
    </span>
  </div>
</template>

<style scoped>
.square {
  position: relative;
  display: flex;
  flex-direction: column;
  margin: 0.09em;
  border-radius: 0.35em;
  background: var(--brass-lit);
  box-shadow: 0 0.1em 0 var(--shadow-deep);
  container-type: size;
}

.square:focus-visible {
  z-index: 1;
  outline-offset: 0;
  box-shadow: 0 0 0 5px var(--paper);
}

.property {
  background:
    radial-gradient(90% 42% at 50% 100%, var(--plot-ground) 98%, transparent),
    linear-gradient(color-mix(in srgb, var(--district) 55%, var(--paper)), var(--paper) 75%);
}

/* A dear square lies under a storm. */
.dear {
  background:
    radial-gradient(90% 42% at 50% 100%, var(--felt-deep) 98%, transparent),
    linear-gradient(var(--storm) 25%, var(--coral) 110%) var(--storm);
  box-shadow: 0 0 0 0.12em var(--dusk-low);
  color: var(--paper);
}

.bolt {
  position: absolute;
  top: 28%;
  right: 0.2em;
  height: 42%;
  fill: var(--brass-lit);
}

.bet {
  background: radial-gradient(var(--baize-lit), var(--baize-deep)) var(--baize);
  color: var(--brass-lit);
  box-shadow: inset 0 0 0 0.12em var(--brass);
}

.jail {
  background: var(--paper-shade);
}

.name,
.caption {
  font-size: max(11px, 0.72em);
  letter-spacing: -0.03em;
  text-align: center;
  white-space: nowrap;
}

.name {
  margin-block: 0.12em -0.12em;
  font-weight: 560;
  line-height: 1.2;
}

.art {
  position: relative;
  flex: 1;
  transform-origin: bottom;
}

.art:first-child {
  margin-top: 0.2em;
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
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
  border-radius: 0 0 0.42em 0.42em;
  font-weight: 680;
  line-height: 1.3;
}

.caption svg {
  font-size: 0.85em;
}

/* A landing's caption needs the whole width, so the owner's shape stands above it. */
.within .caption svg {
  position: absolute;
  right: 0.1em;
  bottom: 1.35em;
  font-size: 1em;
}

.what {
  font-weight: 480;
}

/* A price is drawn as a tag, and a toll is drawn on the owner's colour. */
.tag {
  align-self: center;
  margin-bottom: 1px;
  padding-inline: 1.15em 0.35em;
  border-radius: 0 0.2em 0.2em 0;
  background: radial-gradient(circle at 0.65em 50%, var(--ink-soft) 0.14em, transparent 0.18em) var(--straw);
  line-height: 1.2;
  clip-path: polygon(0 50%, 0.55em 0, 100% 0, 100% 100%, 0.55em 100%);
}

.owned .caption {
  background: var(--owner);
  color: var(--paper);
}

.pay .caption,
.receive .caption {
  background: var(--ink);
  color: var(--bad-on-felt);
}

.receive .caption {
  color: var(--good-on-felt);
}

.reach {
  position: absolute;
  top: 50%;
  left: 0.1em;
  translate: 0 -50%;
}

.asked {
  z-index: 1;
  box-shadow:
    0 0 0 0.18em var(--brass),
    0 0 0.9em 0.25em var(--brass-lit);
}

@container (width < 78px) {
  .roomy,
  .what {
    display: none;
  }
}

@container (height < 44px) {
  .name {
    display: none;
  }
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
