<script setup lang="ts">
// This panel shows the coach's advice for the replay's current choice. The parent puts buttons in the slot.
import { ref, useTemplateRef, watch } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { asSentence, labels, sentences, t } from '../app/i18n.ts';
import { useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import { fallOf, formatAdvice, formatMoment, isMarked } from './format.ts';
import OptionList from './OptionList.vue';

/** `advice` is null at a step that has no choice, and undefined while the table is animating. */
const props = defineProps<{ game: GameId; advice?: Options | null; tried?: boolean; trying: boolean }>();
const stage = useStage();
const panel = useTemplateRef('panel');
const answer = useTemplateRef('answer');

useSpoken(() => {
  const { game, advice, tried, trying } = props;
  if (trying) return t('review.trying');
  if (!advice?.graded) return advice === null && t('review.noChoiceHere');
  const moment = labels(`${stage.nameOf(advice.seat)}`, formatMoment(game, advice.graded));
  return sentences(asSentence(moment), formatAdvice(game, advice, tried));
});

/** The panel keeps the height of its longest advice so far, so that the moves below do not jump at every step. */
const flexBasis = ref<string>();
watch(
  () => props.advice,
  () => {
    if (!panel.value || !answer.value) return;
    const hidden = answer.value.scrollHeight - answer.value.clientHeight;
    if (hidden > 0) flexBasis.value = `${panel.value.offsetHeight + hidden + 1}px`;
  },
  { flush: 'post' },
);
</script>

<template>
  <section ref="panel" class="panel stack choice" :style="{ flexBasis }" :aria-label="t('coach.title')">
    <div ref="answer" class="stack grow answer" tabindex="0">
      <p v-if="trying">{{ t('review.trying') }}</p>
      <template v-else-if="advice?.graded">
        <h2 class="row">
          <SeatMark :seat="advice.seat" />
          <span class="grow">{{ stage.nameOf(advice.seat) }} · {{ formatMoment(game, advice.graded) }}</span>
          <small v-if="isMarked(advice.graded)" class="bad figures">{{
            t('review.fall', fallOf(advice.graded))
          }}</small>
        </h2>
        <OptionList :game="game" :advice="advice" :tried="tried" />
      </template>
      <p v-else-if="advice === null" class="soft">{{ t('review.noChoiceHere') }}</p>
    </div>
    <div class="row wrap buttons"><slot /></div>
  </section>
</template>

<style scoped>
.choice {
  flex: 0 1 24.5em;
  gap: 0.3em;
  min-height: 11em;
  padding: 0.6em 0.7em;
}

.answer {
  gap: 0.3em;
  min-height: 0;
  overflow-y: auto;
}

h2 {
  gap: 0.35em;
  font: inherit;
  font-weight: 700;
}

h2 small {
  white-space: nowrap;
}

.buttons {
  gap: 0.3em;
  font-size: 0.92em;
}
</style>
