<script setup lang="ts">
// What the coach makes of the choice that a paused replay stands at.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/games.ts';
import { call } from '../api.ts';
import { t } from '../i18n.ts';
import { useStage } from '../stores/stage.ts';
import PromptCard from '../table/prompts/PromptCard.vue';
import AppButton from '../ui/AppButton.vue';
import { wordReason } from './coach-words.ts';
import WeighedSteps from './WeighedSteps.vue';

const props = defineProps<{ gameId: number; game: GameId; choice: GradedChoice }>();
const router = useRouter();
const stage = useStage();

const options = computed(() => {
  const { best, played, grade, advised } = props.choice;
  return [
    ...(grade === 'best' || advised ? [] : [{ ...best, tag: t('review.better') }]),
    { ...played, tag: t('review.played') },
  ];
});

async function playOn(): Promise<void> {
  await router.push(`/table/${await call('match.playOn', { gameId: props.gameId, step: props.choice.step })}`);
}
</script>

<template>
  <PromptCard
    class="verdict"
    :seat="choice.seat"
    :title="$t('review.verdict', { name: stage.nameOf(choice.seat), grade: $t(`grade.${choice.grade}`) })"
  >
    <WeighedSteps :game="game" :options="options" />
    <p class="soft">{{ wordReason(choice.reason) }}</p>
    <template #answers
      ><AppButton icon="play" @click="playOn">{{ $t('review.playOn') }}</AppButton></template
    >
  </PromptCard>
</template>

<style scoped>
.verdict {
  margin-inline: auto;
}
</style>
