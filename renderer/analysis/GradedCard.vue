<script setup lang="ts">
// One graded choice, on the table: what was played, what was better, and why.
import { computed } from 'vue';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t } from '../app/i18n.ts';
import PromptCard from '../table/PromptCard.vue';
import { formatReason } from './format.ts';
import WeighedSteps from './WeighedSteps.vue';

const props = defineProps<{ game: GameId; choice: GradedChoice; title: string }>();

const options = computed(() => {
  const { best, played, slip } = props.choice;
  return [...(slip ? [{ ...best, tag: t('review.better') }] : []), { ...played, tag: t('review.played') }];
});
</script>

<template>
  <PromptCard class="verdict" :seat="choice.seat" :title="title">
    <WeighedSteps :game="game" :options="options" />
    <p class="soft">{{ formatReason(choice.reason) }}</p>
    <template #answers><slot /></template>
  </PromptCard>
</template>

<style scoped>
.verdict {
  margin-inline: auto;
}
</style>
