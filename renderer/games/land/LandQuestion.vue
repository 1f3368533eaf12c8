<script setup lang="ts">
import type { LandOffer } from '../../../engine/games/land/types.ts';
import OfferPrompt from '../board/OfferPrompt.vue';

defineProps<{ choice: LandOffer }>();
</script>

<template>
  <OfferPrompt game="land" :offer="choice" />
</template>
