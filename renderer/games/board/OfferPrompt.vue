<script setup lang="ts">
import { computed } from 'vue';
import type { GameId } from '../../../engine/core/codes.ts';
import type { Answer, Offer } from '../../../engine/games/board/types.ts';
import { money, t } from '../../app/i18n.ts';
import { useKeys } from '../../app/use-keys.ts';
import { useLiveGame } from '../../table/live-game.ts';
import OrderButtons from '../../table/OrderButtons.vue';
import PromptCard from '../../table/PromptCard.vue';
import { useStage } from '../../table/stage.ts';
import AppButton from '../../ui/controls/AppButton.vue';
import { formatOffer } from './format.ts';

const props = defineProps<{ game: GameId; offer: Offer }>();
const live = useLiveGame();
const stage = useStage();

const words = computed(() => formatOffer(props.game, props.offer, stage.nameOf(props.offer.seat)));
const warning = computed(() => {
  const { affordable, ruinous, balance } = props.offer;
  if (!affordable) return t('ask.cannotAfford', { balance: money(balance) });
  return ruinous ? t('ask.ruinous') : undefined;
});
/** Space never spends, and never passes up a purchase. It throws the die that is free, or says the only thing left. */
const spaceDeclines = computed(() => props.offer.opensTurn || !props.offer.affordable);

function answer(yes: boolean): void {
  const step: Answer = { kind: 'answer', question: props.offer.question, yes };
  if (!yes || props.offer.affordable) live.choose(step);
}
useKeys({ y: () => answer(true), n: () => answer(false), ' ': () => spaceDeclines.value && answer(false) });
</script>

<template>
  <PromptCard :seat="offer.seat" :title="words.title" :warning="warning">
    <p class="soft">{{ words.detail }}</p>
    <p v-if="words.worth">{{ words.worth }}</p>
    <template #answers>
      <AppButton shortcut="Y" :disabled="!offer.affordable" @click="answer(true)">
        {{ words.yes }}
      </AppButton>
      <AppButton :look="offer.affordable ? undefined : 'main'" shortcut="N" @click="answer(false)">{{
        words.no
      }}</AppButton>
    </template>
    <template #footer><OrderButtons :choice="offer" /></template>
  </PromptCard>
</template>
