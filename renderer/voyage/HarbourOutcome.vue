<script setup lang="ts">
// This component shows the stars of a try that has just ended, and leads on to the next harbour.
import { computed } from 'vue';
import type { HarbourResult } from '../../electron/contract/index.ts';
import { asSentence, sentences, t } from '../app/i18n.ts';
import { useSpoken } from '../table/speech.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatName } from './format.ts';
import GoalList from './GoalList.vue';
import SailButton from './SailButton.vue';

const props = defineProps<{ result: HarbourResult; tryAgain?: () => unknown }>();
const { harbour, met, next } = props.result;
const isFirstGame = harbour.kind === 'first';
const goesOn = next !== undefined && next.id !== harbour.id;
/** After a try with no star, the main action is another try. */
const isPassed = goesOn && (isFirstGame || met.includes(true));

const note = computed(() => {
  const { whyNot, accuracy } = props.result;
  if (isFirstGame) return t('voyage.firstDone');
  if (whyNot) return t(`voyage.whyNot.${whyNot}`);
  return typeof accuracy === 'number' ? t('voyage.accuracy', { accuracy }) : '';
});
useSpoken(() => {
  const stars = t('voyage.stars', { stars: met.filter(Boolean).length, count: met.length });
  return sentences(!isFirstGame && asSentence(stars), note.value);
});
</script>

<template>
  <div class="stack outcome">
    <GoalList v-if="!isFirstGame" :goals="harbour.goals" :met="met" />
    <p v-if="note" class="soft">{{ note }}</p>
    <SailButton v-if="next && goesOn" :harbour="next" :look="isPassed ? 'main' : undefined" icon="play" replaces>
      {{ t('voyage.next', { harbour: formatName(next) }) }}
    </SailButton>
    <div class="row wrap">
      <AppButton v-if="isFirstGame" :to="`/new/${harbour.game}`">{{ t('voyage.wholeGame') }}</AppButton>
      <AppButton v-else-if="tryAgain" :look="isPassed ? undefined : 'main'" @click="tryAgain">{{
        t('voyage.again')
      }}</AppButton>
      <SailButton v-else :harbour="harbour" :look="isPassed ? undefined : 'main'" replaces>{{
        t('voyage.again')
      }}</SailButton>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.outcome {
  gap: 0.45em;
  width: 100%;
  text-align: center;
}

.row {
  gap: 0.4em;
}

.row > :deep(*) {
  flex: auto;
  padding-inline: 0.4em;
}
</style>
