<script setup lang="ts">
import { computed } from 'vue';
import type { Answer, Offer } from '../../../engine/games/board/types.ts';
import { t } from '../../app/i18n.ts';
import { useKeys } from '../../app/use-keys.ts';
import { useLiveGame } from '../../table/live-game.ts';
import OrderButtons from '../../table/OrderButtons.vue';
import PromptCard from '../../table/PromptCard.vue';
import AppButton from '../../ui/controls/AppButton.vue';
import type { OfferText } from './format.ts';

const props = defineProps<{ offer: Offer; text: OfferText }>();
const live = useLiveGame();

const warning = computed(() => {
  const { affordable, ruinous, balance } = props.offer;
  if (!affordable) return t('ask.cannotAfford', { balance });
  return ruinous ? t('ask.ruinous') : undefined;
});
/** Space declines only an extra die or an unaffordable offer, so it never spends money or misses a purchase. */
const spaceDeclines = computed(() => props.offer.opensTurn || !props.offer.affordable);

function answer(yes: boolean): void {
  const step: Answer = { kind: 'answer', question: props.offer.question, yes };
  if (!yes || props.offer.affordable) live.choose(step);
}
useKeys({ y: () => answer(true), n: () => answer(false), ' ': () => spaceDeclines.value && answer(false) });
</script>

<template>
  <PromptCard :seat="offer.seat" :title="text.title" :warning="warning">
    <p v-if="text.detail" class="soft">{{ text.detail }}</p>
    <p v-if="text.note">{{ text.note }}</p>
    <template #answers>
      <AppButton v-if="offer.opensTurn" look="main" shortcut="Space" class="throw" @click="answer(false)">
        {{ text.no }}
      </AppButton>
      <AppButton shortcut="Y" :disabled="!offer.affordable" @click="answer(true)">
        {{ text.yes }}
      </AppButton>
      <AppButton
        v-if="!offer.opensTurn"
        :look="offer.affordable ? undefined : 'main'"
        shortcut="N"
        @click="answer(false)"
        >{{ text.no }}</AppButton
      >
    </template>
    <template #footer><OrderButtons :choice="offer" /></template>
  </PromptCard>
</template>

<style scoped>
.throw {
  min-width: 10em;
}
</style>
