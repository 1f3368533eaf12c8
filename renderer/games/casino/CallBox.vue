<script setup lang="ts">
// This box is printed on the cloth for a call, with the faces that win it. Chips are pushed into its slot.
import type { Call } from '../../../engine/games/casino/types.ts';
import DieFace from '../../ui/art/DieFace.vue';

defineProps<{ call: Call; faces: number[]; payout: number }>();
</script>

<template>
  <span class="box">
    <span class="call">{{ t(`ask.bet.${call}`) }}</span>
    <span class="faces"><DieFace v-for="face in faces" :key="face" :face="face" /></span>
    <span class="spot"><slot name="chips" /></span>
    <span class="figures sum"
      ><slot name="sum"
        ><small>{{ t('ask.bet.pays', { payout }) }}</small></slot
      ></span
    >
  </span>
</template>

<style scoped>
.box {
  position: relative;
  display: grid;
  grid-template: 'call spot' auto 'faces spot' 1fr 'sum spot' 1.5em / auto minmax(0, 1fr);
  gap: 0.2em 0.3em;
  width: 100%;
  height: 100%;
  padding: 0.6em 0.6em 0.5em 0.8em;
  border: 0.3em double var(--brass);
  border-radius: 1em;
  color: var(--brass-lit);
  text-align: left;
}

.call {
  grid-area: call;
  font: 700 1.6em / 1.1 var(--font-display);
}

.faces {
  display: flex;
  grid-area: faces;
  align-items: start;
  gap: 0.2em;
}

.faces svg {
  width: 1.5em;
}

.spot {
  position: relative;
  display: flex;
  grid-area: spot;
  align-items: end;
  justify-content: center;
  min-height: 0;
  padding-bottom: 0.5em;
}

.spot::before {
  content: '';
  position: absolute;
  inset: auto 0 0;
  max-width: 5.4em;
  height: 2.6em;
  margin-inline: auto;
  border: 0.12em dashed var(--brass);
  border-radius: 50%;
  opacity: 0.6;
}

.sum {
  position: relative;
  grid-area: sum / sum / sum / spot;
  align-self: center;
  color: var(--on-felt);
  font-size: 1.15em;
  font-weight: 720;
  letter-spacing: -0.03em;
  white-space: nowrap;
}

small {
  color: var(--brass-lit);
  font: italic 500 max(11px, 0.72em) var(--font-text);
  letter-spacing: 0;
}
</style>
