<script setup lang="ts">
import type { CasinoChoice } from '../../../engine/games/casino/types.ts';
import { shortNameOf } from '../../table/format.ts';
import { formatOffer } from '../board/format.ts';
import OfferPrompt from '../board/OfferPrompt.vue';
import BetPrompt from './BetPrompt.vue';

defineProps<{ choice: CasinoChoice }>();
</script>

<template>
  <BetPrompt v-if="choice.kind === 'bet'" :bet="choice" />
  <OfferPrompt v-else :offer="choice" :text="formatOffer('casino', choice, shortNameOf(choice.seat))" />
</template>
