<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import type { HarbourCard, HarbourResult } from '../../electron/contract/index.ts';
import LessonPicture from '../analysis/LessonPicture.vue';
import { call } from '../app/api.ts';
import { asSentence, labels, sentences, t } from '../app/i18n.ts';
import { useSpoken } from '../table/speech.ts';
import QuestionTable from '../training/QuestionTable.vue';
import { useQuestions, type Question } from '../training/use-questions.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatKind, formatName, formatText } from './format.ts';
import HarbourOutcome from './HarbourOutcome.vue';

const props = defineProps<{ harbour: string }>();
const questions = useQuestions();
const card = shallowRef<HarbourCard>();
const result = shallowRef<HarbourResult>();

async function ask(): Promise<Question[]> {
  const lesson = await call('lesson.start', { harbour: props.harbour });
  card.value = lesson.card;
  return Array.from({ length: lesson.length }, (_, place) => ({
    open: () => call('lesson.open', { place }),
    async answer(step) {
      const answer = await call('lesson.answer', { place, step });
      result.value = answer.result;
      return answer;
    },
    lines: () => call('lesson.lines', { place }),
  }));
}

const start = (): Promise<void> => questions.begin(ask());
const badge = computed(() => card.value && labels(formatName(card.value), t('voyage.place', questions.progress.value)));
useSpoken(() => card.value && sentences(asSentence(formatKind(card.value)), formatText(card.value)));
onMounted(start);
</script>

<template>
  <QuestionTable
    :questions="questions"
    :game="card?.game"
    back="/voyage"
    :back-label="t('voyage.leave')"
    :badge="badge"
  >
    <template v-if="card?.habit" #about>
      <h2>{{ formatKind(card) }}</h2>
      <p>{{ formatText(card) }}</p>
      <LessonPicture :game="card.game" :habit="card.habit" class="idea" />
    </template>
    <template #done>
      <HarbourOutcome v-if="result" :result="result" :try-again="start" class="stars">
        <AppButton to="/voyage">{{ t('voyage.chart') }}</AppButton>
      </HarbourOutcome>
    </template>
  </QuestionTable>
</template>

<style scoped>
.picture.idea {
  grid-template-columns: minmax(0, 1fr);
}

.stars {
  max-width: 24em;
  font-size: 1.15em;
}
</style>
