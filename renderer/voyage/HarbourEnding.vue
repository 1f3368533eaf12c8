<script setup lang="ts">
// On the result card of a harbour's game, the stars take the place of the rating and the rematch.
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';
import HarbourOutcome from './HarbourOutcome.vue';

const props = defineProps<{ game: GameSummary }>();
const result = useQuery(() => call('voyage.result', { gameId: props.game.id }));
</script>

<template>
  <HarbourOutcome v-if="result" :result="result">
    <AppButton v-if="result.met.length > 0" :to="`/games/${game.id}`">{{ t('result.details') }}</AppButton>
  </HarbourOutcome>
  <p v-else-if="result === undefined" class="soft">{{ t('review.working') }}</p>
</template>

<style scoped>
p {
  min-height: 11em;
}
</style>
