<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import type { Order } from '../../../electron/contract/index.ts';
import type { BetPrompt, Call, CasinoStep } from '../../../engine/games/casino/types.ts';
import { labelled, locale, number, t } from '../../app/i18n.ts';
import { useKeys } from '../../app/use-keys.ts';
import { useLiveGame } from '../../table/live-game.ts';
import OrderButtons from '../../table/OrderButtons.vue';
import PromptCard from '../../table/PromptCard.vue';
import { useStage } from '../../table/stage.ts';
import AppButton from '../../ui/controls/AppButton.vue';
import ChoiceGroup from '../../ui/controls/ChoiceGroup.vue';
import RangeSlider from '../../ui/controls/RangeSlider.vue';
import TextField from '../../ui/controls/TextField.vue';
import { placeName } from '../board/game-ui.ts';
import { readBet } from './read-bet.ts';

const props = defineProps<{ bet: BetPrompt }>();
const live = useLiveGame();
const stage = useStage();
const CALLS: Call[] = ['low', 'high'];

// The field starts empty, because any default amount would look like advice.
const typed = live.draft('stake', '');
const wantsSum = ref(false);
const call = live.draft<Call>('call', 'high');
const reading = computed(() => readBet(typed.value, props.bet, locale.value));
const amount = computed(() => ('amount' in reading.value ? reading.value.amount : undefined));

const warning = computed(() => {
  if (typed.value === '' && !wantsSum.value) return undefined;
  if ('problem' in reading.value) return t(`ask.bet.problem.${reading.value.problem}`, { balance: props.bet.balance });
  return amount.value === props.bet.balance ? t('ask.bet.ruinous') : undefined;
});

function choose(value: number): void {
  typed.value = number(value);
}

const answer = (step: CasinoStep): boolean => live.choose(step);
const fitsCall = (order: Order): boolean => !('call' in order) || order.call === call.value;

function place(): void {
  wantsSum.value = true;
  if (amount.value) answer({ kind: 'bet', amount: amount.value, call: call.value });
}

const decline = (): boolean => answer({ kind: 'answer', question: 'bet', yes: false });
useKeys({ y: place, n: decline });

const field = useTemplateRef('field');
const focusField = (): void => field.value?.querySelector('input')?.focus();
// If another player's giving up interrupted the typing of a stake, the field gets the focus back.
onMounted(() => typed.value && focusField());

function beginStake(digit: number): void {
  typed.value = String(digit);
  focusField();
}
useKeys(Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [digit, () => beginStake(digit)])));
</script>

<template>
  <PromptCard
    :seat="bet.seat"
    :title="t('ask.bet.title', { name: stage.nameOf(bet.seat), square: placeName('casino', bet.square) })"
    :warning="warning"
  >
    <div ref="field" class="row">
      <TextField
        v-model="typed"
        class="amount figures"
        :label="t('ask.bet.amount')"
        :aria-invalid="!amount && Boolean(warning)"
        :placeholder="t('ask.bet.placeholder')"
        inputmode="numeric"
        hide-label
        @keydown.enter="place"
      />
      <RangeSlider
        class="grow"
        :model-value="amount ?? bet.smallestBet"
        :label="t('ask.bet.slider')"
        :min="bet.smallestBet"
        :max="bet.balance"
        @update:model-value="choose"
      />
    </div>
    <div class="row presets">
      <AppButton v-for="(value, preset) in bet.presets" :key="preset" @click="choose(value)">
        {{ t(`ask.bet.preset.${preset}`) }}
      </AppButton>
      <ChoiceGroup
        v-model="call"
        class="grow"
        :label="t('ask.bet.call')"
        :options="labelled(CALLS, 'ask.bet.')"
        hide-label
      />
    </div>
    <p v-if="amount" class="row outcomes figures">
      <span class="good">
        {{
          t(amount >= bet.winningBet ? 'ask.bet.ifWonGame' : 'ask.bet.ifWon', {
            balance: bet.balance + amount * bet.payout,
          })
        }}
      </span>
      <span class="bad">{{ t('ask.bet.ifLost', { balance: bet.balance - amount }) }}</span>
    </p>
    <p v-else class="soft">{{ t(`ask.bet.odds`, { payout: bet.payout }) }}</p>
    <template #answers>
      <AppButton shortcut="Y" @click="place">
        {{ amount ? t('ask.bet.yes', { amount, call }) : t('ask.bet.place') }}
      </AppButton>
      <AppButton shortcut="N" @click="decline">{{ t('ask.bet.no') }}</AppButton>
    </template>
    <template #footer><OrderButtons :choice="bet" :only="fitsCall" /></template>
  </PromptCard>
</template>

<style scoped>
:deep(.amount) {
  width: 8.6em;
  font-weight: 650;
  text-align: right;
}

.presets {
  gap: 0.35em;
  font-size: 0.9em;
}

.presets .button {
  padding-inline: 0.7em;
}

.outcomes {
  justify-content: space-evenly;
  font-size: 0.94em;
  font-weight: 600;
}
</style>
