<script setup lang="ts">
// The cloth shows a bet from the events already in the log, so it cannot show the outcome before the die.
import { computed } from 'vue';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import { money, signedMoney, t } from '../../app/i18n.ts';
import { shortNameOf } from '../../table/format.ts';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import CallBox from './CallBox.vue';
import ChipPile from './ChipPile.vue';
import type { PlacedBet } from './use-placed-bet.ts';

const props = defineProps<{ view: CasinoView; bet?: PlacedBet }>();
const stage = useStage();
const ridesOnIt = computed(() => stage.motion && 'decides' in stage.motion.event && stage.motion.event.decides);
/** The caption calls the bet as a croupier would. A moment's banner takes its place. */
const caption = computed(() => {
  const [{ bet }, { motion }] = [props, stage];
  if (!bet || !motion || motion.moment || stage.paused) return undefined;
  if (ridesOnIt.value) return t('moment.rides');
  const name = shortNameOf(bet.seat);
  if (!bet.outcome) return t(`table.bet.${bet.call}`, { name, amount: bet.amount });
  return t(bet.outcome > 0 ? 'table.bet.won' : 'table.bet.lost', { name, amount: Math.abs(bet.outcome) });
});
</script>

<template>
  <div :class="['cloth', { 'bet-felt': bet }]" :style="bet && { '--seat': seatColour(bet.seat) }" aria-hidden="true">
    <CallBox
      v-for="(winning, call) in view.winningFaces"
      :key="call"
      :call="call"
      :faces="winning"
      :payout="view.payout"
      :class="[call, { called: call === bet?.call, won: bet?.outcome && bet.outcome > 0 === (call === bet.call) }]"
    >
      <template v-if="bet && call === bet.call" #chips>
        <ChipPile v-if="bet.outcome && bet.outcome > 0" class="paid" :amount="bet.outcome" />
        <ChipPile :class="['stake', { lost: bet.outcome && bet.outcome < 0 }]" :amount="bet.amount" />
      </template>
      <template v-if="bet && call === bet.call" #sum>
        <span :class="bet.outcome ? (bet.outcome > 0 ? 'good' : 'bad') : ''">{{
          bet.outcome ? signedMoney(bet.outcome) : money(bet.amount)
        }}</span>
      </template>
    </CallBox>
    <p v-if="caption" :class="['figures caption', { rides: ridesOnIt }]">{{ caption }}</p>
  </div>
</template>

<style scoped>
/* The boxes lie exactly where the prompt draws its own, so that the chips stay where they were pushed. */
.cloth {
  position: absolute;
  inset: auto 1em 7.6em;
  display: grid;
  grid-template: var(--box-height) / var(--box-width) var(--box-width);
  justify-content: space-between;
  pointer-events: none;
}

.cloth .box:not(.called, .won) {
  border-color: var(--brass-deep);
  color: var(--brass);
}

.box:not(.called, .won) :deep(.faces) {
  opacity: 0.5;
}

.called {
  background: var(--baize-deep);
}

.won {
  background: var(--baize-deep);
  box-shadow: 0 0 0.9em var(--brass-lit);
}

.stake {
  color: var(--seat);
  animation: push 0.35s var(--ease-out);
}

.high {
  --towards: -1;
}

.paid {
  margin: 0 -1.3em 0.5em 0;
  color: var(--brass);
  animation: pay 0.4s var(--ease-out);
}

.lost {
  opacity: 0;
  transform: translate(calc(var(--towards, 1) * 6em), -1em) scale(0.6);
  transition:
    opacity 0.5s ease-in,
    transform 0.5s ease-in;
}

.caption {
  position: absolute;
  inset: calc(100% + 1.2em) 0 auto;
  font: 650 1.7em / 1.15 var(--font-display);
  text-align: center;
}

.rides {
  color: var(--brass-lit);
  animation: throb 0.65s ease-in-out 4;
}

@keyframes throb {
  50% {
    transform: scale(1.08);
  }
}

@keyframes push {
  from {
    transform: translate(calc(var(--towards, 1) * 6em), 6em);
  }
}

@keyframes pay {
  from {
    opacity: 0;
    transform: translate(calc(var(--towards, 1) * 8em), -2em);
  }
}
</style>
