<script setup lang="ts">
// This component draws a bet. It uses only the events already in the log, so it cannot show the outcome before the die.
import { computed } from 'vue';
import type { Call, CasinoEvent } from '../../../engine/games/casino/types.ts';
import { money, signedMoney } from '../../app/i18n.ts';
import { useGameLog } from '../../table/game-log.ts';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import { sideOf } from '../board/layout.ts';
import ChipStack from './ChipStack.vue';

const CALLS: Call[] = ['low', 'high'];
const gameLog = useGameLog();
const stage = useStage();

const turn = computed(() => gameLog.turn as CasinoEvent[]);
const bet = computed(() => turn.value.find((event) => event.type === 'bet'));
const outcome = computed(() =>
  turn.value.flatMap((event) => (event.type === 'money' && event.reason.startsWith('bet') ? event.amount : [])).at(0),
);
/** A stack has one chip for each doubling of the amount from $25, and at least one chip. */
const chipsFor = (amount: number): number => Math.max(1, Math.round(Math.log2(amount / 25)));
const ridesOnIt = computed(() => stage.motion && 'decides' in stage.motion.event && stage.motion.event.decides);
</script>

<template>
  <div
    v-if="bet"
    class="bet-felt"
    :style="{ '--side': sideOf(bet.seat), '--seat': seatColour(bet.seat) }"
    aria-hidden="true"
  >
    <div
      v-for="call in CALLS"
      :key="call"
      :class="['box', { called: call === bet.call, won: outcome && outcome > 0 === (call === bet.call) }]"
    >
      <h3>{{ t(`ask.bet.${call}`) }}</h3>
      <template v-if="call === bet.call">
        <div :class="['stake', { lost: outcome && outcome < 0 }]">
          <ChipStack :chips="chipsFor(bet.amount)" />
          <ChipStack v-if="outcome && outcome > 0" class="paid" :chips="chipsFor(outcome)" />
        </div>
        <strong :class="['figures', outcome && (outcome > 0 ? 'good' : 'bad')]">{{
          outcome ? signedMoney(outcome) : money(bet.amount)
        }}</strong>
      </template>
    </div>
    <p v-if="ridesOnIt" class="rides">{{ t('moment.rides') }}</p>
  </div>
</template>

<style scoped>
.bet-felt {
  position: absolute;
  inset: 0.6em 12% 0;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1em;
  pointer-events: none;
}

/* The bet hides the turn's status and summary, unless a question with a button is open, which hides the bet instead. */
:global(.middle:has(.bet-felt):not(:has(.question .button)) :is(.status, .news)) {
  visibility: hidden;
}

:global(.question:has(.button) .bet-felt) {
  visibility: hidden;
}

.box {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr) auto;
  justify-items: center;
  padding: 0.6em;
  border: 0.14em solid var(--felt-line);
  border-radius: 1em;
  color: var(--on-felt-soft);
}

.called {
  border-color: var(--brass);
  color: var(--on-felt);
}

.won {
  background: var(--felt-deep);
  box-shadow: 0 0 0.8em var(--brass-lit);
}

h3 {
  font-size: 1.5em;
}

strong {
  font-size: 1.7em;
  line-height: 1.2;
}

.stake {
  display: flex;
  align-items: end;
  color: var(--seat);
  animation: slide 0.5s var(--ease-out);
}

.paid {
  color: var(--brass-deep);
  animation: pay 0.4s var(--ease-out);
}

.lost {
  opacity: 0.25;
  transform: translateY(-1em) scale(0.7);
  transition:
    opacity 0.5s,
    transform 0.5s;
}

.rides {
  position: absolute;
  inset: -1.9em 0 auto;
  color: var(--brass-lit);
  font: 620 1.15em var(--font-display);
  text-align: center;
}

@keyframes slide {
  from {
    transform: translate(calc(var(--side) * 9em), -19em);
  }
}

@keyframes pay {
  from {
    opacity: 0;
    transform: translateY(-8em);
  }
}
</style>
