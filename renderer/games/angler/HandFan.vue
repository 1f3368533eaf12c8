<script setup lang="ts">
// This component draws one seat's hand, face up if the view includes its cards. The slot lies over each card.
import { computed } from 'vue';
import type { AnglerEvent, AnglerView, PlayCard } from '../../../engine/games/angler/types.ts';
import MarkBadge from '../../table/MarkBadge.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';
import { inFan, type SeatPlace } from './layout.ts';

const props = defineProps<{ seat: number; place: SeatPlace; view: AnglerView; gap: number; raised?: number }>();
const stage = useStage();
const motionOf = useMotion<AnglerEvent>();

/** These are fractions of the deal's duration: when the hands start to be dealt, and how long a card is in the air. */
const DEAL = { from: 0.24, flight: 0.2 };

/** Returns the animation that brings a card to its place, if the card is moving. */
function travelOf(
  index: number,
  length: number,
): { way: string; from?: string; ms: number; delay?: number } | undefined {
  const { seat, place, gap, view } = props;
  const [deal, played, drew] = [motionOf('dealt'), motionOf('played'), motionOf('drew')];
  if (deal) {
    const order = (seat * length + index) / (view.handSizes.length * length);
    const delay = deal.duration * (DEAL.from + order * (1 - DEAL.from - DEAL.flight));
    return { way: 'drawn', ms: deal.duration * DEAL.flight, delay };
  }
  if (played?.event.seat === seat)
    return { way: 'closing', from: inFan(place, index < gap ? index : index + 1, length + 1), ms: played.duration };
  if (drew?.event.seat !== seat) return undefined;
  const ms = drew.duration * 0.95;
  return index === length - 1 ? { way: 'drawn', ms } : { way: 'opening', from: inFan(place, index, length - 1), ms };
}

const cards = computed(() => {
  const length = props.view.handSizes[props.seat];
  return Array.from({ length }, (_, index) => {
    const { way, from, ms = 0, delay = 0 } = travelOf(index, length) ?? {};
    const style = {
      transform: inFan(props.place, index, length),
      '--from': from,
      '--ms': `${ms}ms`,
      '--delay': `${delay}ms`,
    };
    const hand = props.view.hands[props.seat] ?? [];
    const rank = hand.at(index);
    // If the hand has several cards of one rank, only the first gets the coach's mark.
    const isMarked = rank && props.seat === props.view.mover && hand.indexOf(rank) === index;
    const mark = isMarked ? stage.marks.find(({ step }) => (step as PlayCard).card === rank) : undefined;
    return { rank, way, style, mark };
  });
});
</script>

<template>
  <ul :aria-label="t('angler.handOf', { name: stage.nameOf(seat) })" :data-hand="seat">
    <li
      v-for="({ rank, way, style, mark }, index) in cards"
      :key="index"
      :class="['playing-card', way, { raised: index === raised }]"
      :style="style"
      :aria-label="rank ?? t('angler.faceDown')"
    >
      <div :class="['side', { front: rank }]"><CardFace v-if="rank" :rank="rank" /><CardBack v-else /></div>
      <div v-if="rank && way === 'drawn'" class="side back travel"><CardBack /></div>
      <MarkBadge
        v-if="mark"
        :mark="mark"
        :class="{ low: place.scale < 1 && index % 2 === 1 }"
        :style="{ fontSize: `calc(max(11px, 1.05em) / ${place.scale})` }"
      />
      <slot v-if="rank" :rank="rank" :index="index" />
    </li>
  </ul>
</template>

<style scoped>
.mark {
  position: absolute;
  bottom: 101%;
  left: 36%;
  padding-inline: 0.2em;
  translate: -50%;
}

/* On a small hand, every second mark goes below its card, so that neighbouring marks do not overlap. */
.low {
  top: 101%;
  bottom: auto;
}

.side {
  position: absolute;
  inset: 0;
  border-radius: 8% / 6%;
  box-shadow: -0.1em 0.12em 0.35em var(--shadow-deep);
  transition: transform 0.14s var(--ease-out);
}

/* Only the picture rises, so the card never slips from under the pointer. */
.raised .side {
  box-shadow:
    0 0 0 0.18em var(--brass),
    0 0.3em 0.7em var(--shadow-deep);
  transform: translateY(-11%);
}

/* The same animation has two names, because CSS restarts an animation only when its name changes. */
.closing {
  animation: close-up var(--ms) var(--ease-out);
}

.opening {
  animation: open-up var(--ms) var(--ease-out);
}

.drawn {
  z-index: 2;
  animation: draw var(--ms) var(--delay) var(--ease-out) backwards;
}

.drawn .front {
  animation: turn-up calc(var(--ms) * 0.7) var(--delay) linear backwards;
}

.back {
  transform: scaleX(0);
  animation: turn-up calc(var(--ms) * 0.7) var(--delay) linear reverse backwards;
}

@keyframes close-up {
  from {
    transform: var(--from);
  }
}

@keyframes open-up {
  from {
    transform: var(--from);
  }
}

@keyframes draw {
  from {
    opacity: 0;
    transform: var(--stock) scale(0.9);
  }

  1% {
    opacity: 1;
  }
}
</style>
