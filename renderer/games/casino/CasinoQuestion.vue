<script setup lang="ts">
import type { CasinoChoice } from '../../../engine/games/casino/types.ts';
import { useStage } from '../../table/stage.ts';
import { formatOffer } from '../board/format.ts';
import OfferPrompt from '../board/OfferPrompt.vue';
import BetPrompt from './BetPrompt.vue';

defineProps<{ choice: CasinoChoice }>();
const stage = useStage();
</script>

<template>
  <BetPrompt v-if="choice.kind === 'bet'" :bet="choice" />
  <OfferPrompt v-else :offer="choice" :text="formatOffer('casino', choice, stage.nameOf(choice.seat))" />
</template>
