<script setup lang="ts">
import type { LandOffer } from '../../../engine/games/land/types.ts';
import { shortNameOf } from '../../table/format.ts';
import { useStage } from '../../table/stage.ts';
import OfferPrompt from '../board/OfferPrompt.vue';
import { formatLandOffer } from './format.ts';

defineProps<{ choice: LandOffer }>();
const stage = useStage();
</script>

<template>
  <OfferPrompt :offer="choice" :text="formatLandOffer(choice, shortNameOf(choice.seat), stage.view?.round ?? 1)" />
</template>
