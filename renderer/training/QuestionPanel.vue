<script setup lang="ts">
// This panel shows the results of the questions so far, and the coach's view of the latest answer.
import type { DrillResult } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatAdvice, formatGrade } from '../analysis/format.ts';
import OptionList from '../analysis/OptionList.vue';
import { asSentence, sentences, t } from '../app/i18n.ts';
import { useSpoken } from '../table/speech.ts';
import AppButton from '../ui/controls/AppButton.vue';
import DrillMarks from './DrillMarks.vue';

const props = defineProps<{ game: GameId; marks: (boolean | null)[]; place: number; result?: DrillResult }>();
defineEmits<{ next: [] }>();

const formatResult = ({ accepted, choice }: DrillResult): string =>
  t(`drills.${accepted}`, { grade: formatGrade(choice) });

useSpoken(() => {
  if (!props.result) return undefined;
  const { options, days } = props.result;
  return sentences(
    asSentence(formatResult(props.result)),
    formatAdvice(props.game, options),
    days !== undefined && t('drills.comesBack', { count: days }),
  );
});
</script>

<template>
  <section class="panel stack" :aria-label="t('drills.title')">
    <DrillMarks :results="marks" :place="place" />
    <slot v-if="!result" name="about" />
    <div class="stack">
      <template v-if="result">
        <h2 :class="result.isRight ? 'good' : 'bad'">{{ formatResult(result) }}</h2>
        <OptionList :game="game" :advice="result.options" />
        <p v-if="result.days !== undefined" class="soft">{{ t('drills.comesBack', { count: result.days }) }}</p>
      </template>
    </div>
    <div v-if="result" class="row wrap buttons">
      <slot />
      <AppButton look="main" shortcut="Space" @click="$emit('next')">{{ t('drills.next') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
section {
  position: relative;
  flex: none;
  padding: 0.8em;
}

.buttons {
  gap: 0.3em;
  font-size: 0.92em;
}

.buttons > :deep(*) {
  flex: auto;
}

.stack {
  gap: 0.5em;
}
</style>
