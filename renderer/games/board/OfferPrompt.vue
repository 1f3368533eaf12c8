<script setup lang="ts">
import { computed } from 'vue';
import type { Answer, Offer } from '../../../engine/board/types.ts';
import { money, t } from '../../i18n.ts';
import { useMatch } from '../../stores/match.ts';
import { useStage } from '../../stores/stage.ts';
import OrderButtons from '../../table/prompts/OrderButtons.vue';
import PromptCard from '../../table/prompts/PromptCard.vue';
import AppButton from '../../ui/AppButton.vue';
import { useKeys } from '../../use-keys.ts';
import { wordOffer } from './words.ts';

const props = defineProps<{ offer: Offer }>();
const match = useMatch();
const stage = useStage();

const words = computed(() => wordOffer(props.offer, stage.nameOf(props.offer.seat)));
const warning = computed(() => {
  const { affordable, ruinous, balance } = props.offer;
  if (!affordable) return t('ask.cannotAfford', { balance: money(balance) });
  return ruinous ? t('ask.ruinous') : undefined;
});
/** Space builds, but never pays for an extra or risks the game. */
const obvious = computed(() => !warning.value && !match.shown?.orderHeld && props.offer.builds);

function answer(yes: boolean): void {
  const step: Answer = { kind: 'answer', question: props.offer.question, yes };
  if (!yes || props.offer.affordable) match.choose(step);
}
useKeys({ y: () => answer(true), n: () => answer(false), ' ': () => answer(obvious.value) });
</script>

<template>
  <PromptCard :seat="offer.seat" :title="words.title" :warning="warning">
    <p class="soft">{{ words.detail }}</p>
    <p v-if="words.worth">{{ words.worth }}</p>
    <template #answers>
      <AppButton :look="obvious ? 'main' : undefined" shortcut="Y" :disabled="!offer.affordable" @click="answer(true)">
        {{ words.yes }}
      </AppButton>
      <AppButton :look="obvious ? undefined : 'main'" shortcut="N" @click="answer(false)">{{ words.no }}</AppButton>
    </template>
    <template #footer><OrderButtons :choice="offer" /></template>
  </PromptCard>
</template>
