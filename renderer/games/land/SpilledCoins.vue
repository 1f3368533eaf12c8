<script setup lang="ts">
// Coins leave a tower with each payment. A toll arches over to its owner's tower, and anything else drops to the ground.
import { shallowRef, watch } from 'vue';
import type { LandEvent } from '../../../engine/games/land/types.ts';
import { useMotion } from '../../table/stage.ts';

const props = defineProps<{ seats: number }>();
const motionOf = useMotion<LandEvent>();

const DOLLARS_A_COIN = 300;
const MOST_COINS = 10;
const spill = shallowRef<{ id: number; count: number; isToll: boolean; style: Record<string, string> }>();
const middleOf = (seat: number): string => `${((seat + 0.5) / props.seats) * 100}cqw`;

watch(
  () => motionOf('money'),
  (motion) => {
    if (!motion || motion.event.amount >= 0) return;
    const { seat, other, amount } = motion.event;
    // A toll's coins are still in the air when the next turn's fixed cost is paid, and they matter more.
    if (other === null && spill.value?.isToll) return;
    spill.value = {
      id: motion.id,
      count: Math.min(MOST_COINS, Math.ceil(-amount / DOLLARS_A_COIN)),
      isToll: other !== null,
      style: { '--from': middleOf(seat), '--to': middleOf(other ?? seat) },
    };
  },
);
</script>

<template>
  <div v-if="spill" :key="spill.id" :class="['spill travel', { toll: spill.isToll }]" :style="spill.style">
    <span
      v-for="coin in spill.count"
      :key="coin"
      :style="{ '--coin': coin - 1, '--side': coin % 2 ? 1 : -1 }"
      @animationend="coin === spill?.count && (spill = undefined)"
    />
  </div>
</template>

<style scoped>
span {
  position: absolute;
  top: 0;
  left: -0.55em;
  width: 1.1em;
  height: 1.1em;
  border: 0.18em solid var(--brass);
  border-radius: 50%;
  background: var(--brass-lit);
  box-shadow: 0 0 0 1px var(--ink);
  opacity: 0;
  animation: drop 0.45s calc(var(--coin) * 45ms) ease-in;
}

.toll span {
  animation: arch 0.6s calc(var(--coin) * 45ms) linear;
}

@keyframes drop {
  0% {
    opacity: 1;
    transform: translate(var(--from), 78cqh);
  }

  40% {
    transform: translate(calc(var(--from) + var(--side) * 2em), 72cqh);
  }

  100% {
    opacity: 1;
    transform: translate(calc(var(--from) + var(--side) * (3em + var(--coin) * 0.3em)), 100cqh);
  }
}

@keyframes arch {
  0% {
    opacity: 1;
    transform: translate(var(--from), 55cqh);
  }

  25% {
    transform: translate(calc(var(--from) * 0.75 + var(--to) * 0.25), 28cqh);
  }

  50% {
    transform: translate(calc((var(--from) + var(--to)) / 2), 19cqh);
  }

  75% {
    transform: translate(calc(var(--from) * 0.25 + var(--to) * 0.75), 28cqh);
  }

  100% {
    opacity: 1;
    transform: translate(var(--to), 55cqh);
  }
}
</style>
