<script setup lang="ts">
import { onMounted } from 'vue';
import { useRoute } from 'vue-router';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import AppButton from '../ui/controls/AppButton.vue';
import QuestionTable from './QuestionTable.vue';
import { useQuestions, type Question } from './use-questions.ts';

/** Without a game to practise, the screen has today's drills. */
const props = defineProps<{ game?: GameId | '' }>();
const { query } = useRoute();
const questions = useQuestions();
const { all, progress } = questions;

async function choose(habit?: string): Promise<Question[]> {
  const drills = await (props.game ? call('drills.session', { game: props.game, habit }) : call('drills.today'));
  return drills.map(({ isRight, ...drill }) => ({
    isRight,
    open: () => call('drills.open', drill),
    answer: (step) => call('drills.answer', { ...drill, step }),
    lines: () => call('drills.lines', drill),
  }));
}

const start = (habit?: string): Promise<void> => questions.begin(choose(habit));
onMounted(() => start(typeof query.habit === 'string' ? query.habit : undefined));
</script>

<template>
  <QuestionTable
    :questions="questions"
    :game="game || undefined"
    back="/"
    :back-label="t('drills.leave')"
    :badge="t('drills.place', progress)"
  >
    <template #about>
      <p class="soft">{{ t('drills.about') }}</p>
    </template>
    <template #done>
      <p class="soft">{{ t(all?.length ? 'drills.doneText' : 'drills.noneText') }}</p>
    </template>
    <template #actions>
      <AppButton v-if="game" look="main" icon="play" :to="`/new/${game}`">{{ t('drills.play') }}</AppButton>
      <AppButton :look="game ? undefined : 'main'" to="/">{{ t('result.home') }}</AppButton>
      <AppButton v-if="all?.length" @click="start()">{{ t('drills.more') }}</AppButton>
    </template>
  </QuestionTable>
</template>
