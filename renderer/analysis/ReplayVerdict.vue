<script setup lang="ts">
// What the coach makes of the choice that a paused replay stands at.
import { useRouter } from 'vue-router';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';
import GradedCard from './GradedCard.vue';

const props = defineProps<{ gameId: number; game: GameId; choice: GradedChoice }>();
const router = useRouter();
const stage = useStage();

async function playOn(): Promise<void> {
  await router.push(`/table/${await call('play.playOn', { gameId: props.gameId, step: props.choice.step })}`);
}
</script>

<template>
  <GradedCard
    :game="game"
    :choice="choice"
    :title="t('review.verdict', { name: stage.nameOf(choice.seat), grade: t(`grade.${choice.grade}`) })"
  >
    <AppButton icon="play" @click="playOn">{{ t('review.playOn') }}</AppButton>
  </GradedCard>
</template>
