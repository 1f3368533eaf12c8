<script setup lang="ts">
// This component animates each payment as an amount that floats from the payer to the receiver.
import { shallowRef, watch } from 'vue';
import type { MoneyEvent } from '../../../engine/core/events.ts';
import type { BoardEvent } from '../../../engine/games/board/types.ts';
import { money, signedMoney } from '../../app/i18n.ts';
import { useMotion } from '../../table/stage.ts';
import { rowOf, sideOf } from './layout.ts';

interface Float {
  id: number;
  text: string;
  tone: string;
  style: Record<string, string>;
}

const props = defineProps<{ crowded: boolean }>();
const motionOf = useMotion<BoardEvent>();
const floats = shallowRef<Float[]>([]);
const MOST_AT_ONCE = 4;

/** Offsets start at the middle of the players' plates, and percentages refer to the area of all the plates. */
const place = (x: string, y: string): string => `translate(calc(${x}), calc(${y}))`;

/** Returns a point below the seat's plate or, with two rows of plates, on the plate beside the balance. */
function atPlate(seat: number, drop = 0): string {
  if (!props.crowded) return place(`${sideOf(seat) * 8}em`, '50% + 1.2em');
  return place(`${sideOf(seat) * 25}% + 4em`, `${rowOf(seat) * 25}% + ${drop}em`);
}

/** Returns the two ends of a payment to or from the bank, on a path that crosses no other seat's plate. */
function toHouse(seat: number): string[] {
  if (props.crowded) return [atPlate(seat, -0.7), atPlate(seat, 0.7)];
  return [1.2, 5.8].map((drop) => place(`${sideOf(seat) * 15}em`, `50% + ${drop}em`));
}

function route({ seat, other, amount }: MoneyEvent): Record<string, string> {
  const [near, far] = other === null ? toHouse(seat) : [atPlate(seat), atPlate(other)];
  const [from, to] = amount < 0 ? [near, far] : [far, near];
  return { '--from': from, '--to': to };
}

watch(
  () => motionOf('money'),
  (motion) => {
    // A payment between players makes two events, and only the payer's event starts a floating amount.
    if (!motion || motion.event.amount === 0 || (motion.event.other !== null && motion.event.amount > 0)) return;
    const { amount, other } = motion.event;
    const look =
      other === null
        ? { text: signedMoney(amount), tone: amount > 0 ? 'good' : 'bad' }
        : { text: money(-amount), tone: 'between' };
    const float = { id: motion.id, ...look, style: route(motion.event) };
    floats.value = [...floats.value, float].slice(-MOST_AT_ONCE);
  },
);
</script>

<template>
  <span
    v-for="float in floats"
    :key="float.id"
    class="float travel"
    :style="float.style"
    aria-hidden="true"
    @animationend="floats = floats.filter((other) => other !== float)"
  >
    <span :class="['amount figures', float.tone]">{{ float.text }}</span>
  </span>
</template>

<style scoped>
.float {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  opacity: 0;
  pointer-events: none;
  animation: float 0.95s ease-in-out;
}

.amount {
  padding: 0.1em 0.7em;
  border: 1px solid;
  border-radius: 1em;
  background: var(--felt-deep);
  font-size: 1.15em;
  font-weight: 700;
}

.between {
  background: var(--brass-lit);
  color: var(--ink);
}

@keyframes float {
  0% {
    transform: var(--from);
  }

  12%,
  80% {
    opacity: 1;
  }

  85%,
  100% {
    transform: var(--to);
  }
}
</style>
