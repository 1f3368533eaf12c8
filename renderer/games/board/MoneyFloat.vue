<script setup lang="ts">
// A seat's latest payment rises from its plate. It outlasts its event, so that it can be read in a hurried turn.
import { shallowRef, watch } from 'vue';
import type { BoardEvent } from '../../../engine/games/board/types.ts';
import { signedMoney } from '../../app/i18n.ts';
import { useMotion } from '../../table/stage.ts';

const props = defineProps<{ seat: number }>();
const motionOf = useMotion<BoardEvent>();
const latest = shallowRef<{ id: number; amount: number }>();

watch(
  () => motionOf('money'),
  (motion) => {
    if (motion?.event.seat === props.seat && motion.event.amount !== 0)
      latest.value = { id: motion.id, amount: motion.event.amount };
  },
);
</script>

<template>
  <span
    v-if="latest"
    :key="latest.id"
    :class="['float figures travel', { gain: latest.amount > 0 }]"
    aria-hidden="true"
    @animationend="latest = undefined"
  >
    {{ signedMoney(latest.amount) }}
  </span>
</template>

<style scoped>
.float {
  position: absolute;
  z-index: 3;
  right: 0.3em;
  bottom: 100%;
  padding: 0.05em 0.55em;
  border: 1px solid var(--paper);
  border-radius: 1em;
  background: var(--bad-on-paper);
  color: var(--paper);
  font-size: 1.05em;
  font-weight: 700;
  opacity: 0;
  pointer-events: none;
  animation: rise 1s var(--ease-out);
}

.gain {
  background: var(--good-on-paper);
}

@keyframes rise {
  0% {
    transform: translateY(0.8em) scale(0.7);
  }

  10%,
  80% {
    opacity: 1;
  }

  80%,
  100% {
    transform: translateY(-0.25em);
  }
}
</style>
