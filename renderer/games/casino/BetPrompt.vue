<script setup lang="ts">
import { computed, inject, onMounted, onUnmounted, ref, useTemplateRef, watchEffect } from 'vue';
import type { Bet, BetPrompt, Call, CasinoStep, CasinoView } from '../../../engine/games/casino/types.ts';
import { locale, money, number, t } from '../../app/i18n.ts';
import { useKeys } from '../../app/use-keys.ts';
import { shortNameOf } from '../../table/format.ts';
import { useLiveGame } from '../../table/live-game.ts';
import OrderButtons from '../../table/OrderButtons.vue';
import { useSpoken } from '../../table/speech.ts';
import { useStage } from '../../table/stage.ts';
import { seatColour } from '../../ui/art/seat-colours.ts';
import SeatMark from '../../ui/art/SeatMark.vue';
import AppButton from '../../ui/controls/AppButton.vue';
import TextField from '../../ui/controls/TextField.vue';
import { placeName } from '../board/game-ui.ts';
import CallBox from './CallBox.vue';
import ChipPile from './ChipPile.vue';
import ChipRack from './ChipRack.vue';
import { readBet } from './read-bet.ts';
import { outcomesOf, WEIGHED_STAKE } from './stake.ts';

const props = defineProps<{ bet: BetPrompt }>();
const live = useLiveGame();
const stage = useStage();
/** H is the hint at every table, so High has another of its letters. */
const KEYS: Record<Call, string> = { low: 'L', high: 'G' };
const faces = computed(() => (stage.view as CasinoView).winningFaces);

// The field starts empty and no call is chosen, because any default would look like advice. Only the guide to a
// first game has the chips ready.
const guided = live.shown?.guide?.step as Bet | undefined;
const typed = live.draft('stake', guided ? number(guided.amount) : '');
const hasTried = ref(false);
const wantsCall = ref(false);
const reading = computed(() => readBet(typed.value, props.bet, locale.value));
const amount = computed(() => ('amount' in reading.value ? reading.value.amount : undefined));
const outcomes = computed(() => amount.value && outcomesOf(props.bet, amount.value));

const warning = computed(() => {
  if (typed.value === '' && !hasTried.value) return undefined;
  if ('problem' in reading.value) return t(`ask.bet.problem.${reading.value.problem}`, { balance: props.bet.balance });
  return amount.value === props.bet.balance ? t('ask.bet.ruinous') : undefined;
});
const nudge = computed(() => wantsCall.value && amount.value !== undefined && t('ask.bet.nowCall'));
useSpoken(() => warning.value);
useSpoken(() => nudge.value);

const weighed = inject(WEIGHED_STAKE, ref());
watchEffect(() => (weighed.value = amount.value));
onUnmounted(() => (weighed.value = undefined));

const answer = (step: CasinoStep): boolean => live.choose(step);

function place(call: Call): void {
  hasTried.value = true;
  if (amount.value) answer({ kind: 'bet', amount: amount.value, call });
}

/** A yes names no call, so it bets nothing and says what is still needed. */
function askForCall(): void {
  hasTried.value = true;
  wantsCall.value = true;
}

const decline = (): boolean => answer({ kind: 'answer', question: 'bet', yes: false });
useKeys({ l: () => place('low'), g: () => place('high'), y: askForCall, n: decline });

const root = useTemplateRef('root');
const focusField = (): void => root.value?.querySelector<HTMLElement>('.amount')?.focus();
onMounted(() => {
  // When the page is zoomed in, the table scrolls, so the question is scrolled into view.
  root.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // If another player's giving up interrupted the typing of a stake, the field gets the focus back.
  if (typed.value) focusField();
});

function beginStake(digit: number): void {
  typed.value = String(digit);
  focusField();
}
useKeys(Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, () => beginStake(digit)])));
</script>

<template>
  <section ref="root" class="bet" :style="{ '--seat': seatColour(bet.seat) }" aria-labelledby="question">
    <h2 id="question" class="row">
      <SeatMark :seat="bet.seat" />
      {{ t('ask.bet.title', { name: shortNameOf(bet.seat), square: placeName('casino', bet.square) }) }}
    </h2>
    <div class="row stake">
      <ChipRack
        class="grow"
        :balance="bet.balance"
        :stake="amount"
        @take="typed = $event === undefined ? '' : number($event)"
        @keydown.enter="askForCall"
      />
      <TextField
        v-model="typed"
        class="amount figures"
        :label="t('ask.bet.amount')"
        :aria-invalid="!amount && Boolean(warning)"
        :placeholder="t('ask.bet.placeholder')"
        inputmode="numeric"
        hide-label
        @keydown.enter="askForCall"
      />
    </div>
    <div class="stack figures terms">
      <template v-if="amount && outcomes">
        <p class="good">
          {{ t(amount >= bet.winningBet ? 'ask.bet.ifWonGame' : 'ask.bet.ifWon', { balance: outcomes.won }) }}
        </p>
        <p v-if="!warning" class="bad">{{ t('ask.bet.ifLost', { balance: outcomes.lost }) }}</p>
      </template>
      <p v-if="warning" class="bad warning">{{ warning }}</p>
      <p v-else-if="!amount" class="soft">{{ t('ask.bet.odds') }}</p>
    </div>
    <div class="answers" role="toolbar">
      <button
        v-for="(winning, call) in faces"
        :key="call"
        type="button"
        :class="['target', { ready: amount }]"
        :aria-keyshortcuts="KEYS[call]"
        @click="place(call)"
      >
        <CallBox :call="call" :faces="winning" :payout="bet.payout">
          <template v-if="amount" #chips><ChipPile :amount="amount" /></template>
          <template v-if="amount" #sum>{{ money(amount) }}</template>
        </CallBox>
        <kbd aria-hidden="true">{{ KEYS[call] }}</kbd>
      </button>
    </div>
    <div class="row foot">
      <AppButton shortcut="N" class="decline" @click="decline">{{ t('ask.bet.no') }}</AppButton>
      <p v-if="nudge || !live.shown?.orderHeld" :class="['grow', nudge ? 'nudge' : 'soft']">
        {{ nudge || t(amount ? 'ask.bet.push' : 'ask.bet.take') }}
      </p>
      <OrderButtons :choice="bet" folded />
    </div>
  </section>
</template>

<style scoped>
.bet {
  display: grid;
  grid-template: minmax(2.2em, auto) var(--box-height) 4.25em minmax(2.75em, auto) / minmax(0, 1fr);
  align-items: end;
  width: 100%;
  line-height: 1.2;
}

h2 {
  align-self: center;
  justify-content: center;
  gap: 0.35em;
  font-size: 1.15em;
}

.answers {
  display: grid;
  grid-area: 2 / 1;
  grid-template: var(--box-height) / var(--box-width) var(--box-width);
  justify-content: space-between;
}

.target {
  position: relative;
  padding: 0;
  border: 0;
  border-radius: 1em;
  background: var(--baize-deep);
  cursor: pointer;
}

.target kbd {
  position: absolute;
  top: 0.9em;
  right: 0.9em;
}

/* The stake waits faintly in both boxes, and is solid in the one that a click would push it into. */
.pile {
  color: var(--seat);
  opacity: 0.6;
}

.target:is(:hover, :focus-visible) .pile {
  opacity: 1;
}

.ready:is(:hover, :focus-visible) {
  box-shadow: 0 0 0.9em var(--brass-lit);
}

.terms {
  grid-area: 2 / 1;
  place-self: center;
  gap: 0.5em;
  width: calc(100% - 2 * var(--box-width) - 1em);
  font-weight: 600;
  text-align: center;
  text-wrap: balance;
}

.terms p {
  font-size: max(11px, 0.92em);
}

.terms .soft {
  font-weight: 450;
}

.stake {
  grid-area: 3 / 1;
  align-items: end;
}

:deep(.amount) {
  width: 8.6em;
  font-size: max(11px, 1em);
  font-weight: 650;
  text-align: right;
}

.foot {
  font-size: max(11px, 0.88em);
  text-align: center;
}

.foot :deep(.button) {
  flex: none;
}

.nudge {
  color: var(--brass-lit);
  font-weight: 700;
}
</style>
