<script setup lang="ts">
import type { LandOffer } from '../../../engine/games/land/types.ts';
import { useStage } from '../../table/stage.ts';
import OfferPrompt from '../board/OfferPrompt.vue';
import { formatLandOffer } from './format.ts';

defineProps<{ choice: LandOffer }>();
const stage = useStage();
</script>

<template>
  <OfferPrompt :offer="choice" :text="formatLandOffer(choice, stage.nameOf(choice.seat))" />
</template>
