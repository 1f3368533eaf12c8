<script setup lang="ts">
import type { CasinoChoice } from '../../../engine/games/casino/types.ts';
import OfferPrompt from '../board/OfferPrompt.vue';
import BetPrompt from './BetPrompt.vue';

defineProps<{ choice: CasinoChoice }>();
</script>

<template>
  <BetPrompt v-if="choice.kind === 'bet'" :bet="choice" />
  <OfferPrompt v-else game="casino" :offer="choice" />
</template>
