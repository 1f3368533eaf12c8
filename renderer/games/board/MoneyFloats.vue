<script setup lang="ts">
// Each amount floats from the payer to the receiver. The house is the felt below the plates.
import { shallowRef, watch } from 'vue';
import type { BoardEvent } from '../../../engine/board/types.ts';
import type { MoneyEvent } from '../../../engine/core/events.ts';
import { money, signedMoney } from '../../i18n.ts';
import { useMotion } from '../../stores/stage.ts';

interface Float {
  id: number;
  text: string;
  tone: string;
  style: Record<string, string>;
}

const motionOf = useMotion<BoardEvent>();
const floats = shallowRef<Float[]>([]);
const MOST_AT_ONCE = 4;

const plate = (seat: number): string => `${seat === 0 ? -7 : 7}em, 0`;
/** Further out than the way between the plates, so that two floats do not collide. */
const side = (seat: number, drop: number): string => `${seat === 0 ? -13 : 13}em, ${drop}em`;

function route({ seat, other, amount }: MoneyEvent): Record<string, string> {
  const [near, far] = other === null ? [side(seat, 0), side(seat, 4)] : [plate(seat), plate(other)];
  const [from, to] = amount < 0 ? [near, far] : [far, near];
  return { '--from': `translate(${from})`, '--to': `translate(${to})` };
}

watch(
  () => motionOf('money'),
  (motion) => {
    // A payment between players has one float, which sets out with the payer's half.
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
    :class="['float travel figures', float.tone]"
    :style="float.style"
    aria-hidden="true"
    @animationend="floats = floats.filter((other) => other !== float)"
  >
    {{ float.text }}
  </span>
</template>

<style scoped>
.float {
  position: absolute;
  top: 5.3em;
  left: 50%;
  padding: 0.1em 0.7em;
  border: 1px solid;
  border-radius: 1em;
  background: var(--felt-deep);
  font-size: 1.15em;
  font-weight: 700;
  opacity: 0;
  translate: -50%;
  pointer-events: none;
  animation: float 0.95s ease-in-out;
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
