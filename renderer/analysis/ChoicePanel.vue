<script setup lang="ts">
// This panel shows the coach's advice for the replay's current choice. The parent puts buttons in the slot.
import { ref, useTemplateRef, watch } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { asSentence, labels, sentences, t } from '../app/i18n.ts';
import { shorten } from '../app/names.ts';
import { useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import { fallOf, formatAdvice, formatMoment, isMarked } from './format.ts';
import OptionList from './OptionList.vue';

/** `advice` is null at a step that has no choice, and undefined while the table is animating. */
const props = defineProps<{
  game: GameId;
  advice?: Options | null;
  tried?: boolean;
  trying: boolean;
  brief: boolean;
}>();
const stage = useStage();
const panel = useTemplateRef('panel');

useSpoken(() => {
  const { game, advice, tried, trying } = props;
  if (trying) return t('review.trying');
  if (!advice?.graded) return advice === null && t('review.noChoiceHere');
  const moment = labels(`${stage.nameOf(advice.seat)}`, formatMoment(game, advice.graded));
  return sentences(asSentence(moment), formatAdvice(game, advice, tried));
});

/** The panel keeps the height of its longest advice so far, so that the moves below do not jump at every step. */
const height = ref(0);
watch(
  () => props.advice,
  () => (height.value = Math.max(height.value, panel.value?.offsetHeight ?? 0)),
  { flush: 'post' },
);
</script>

<template>
  <section
    ref="panel"
    :class="['panel stack choice', { brief }]"
    :style="{ '--longest': `${height}px` }"
    :aria-label="t('coach.title')"
  >
    <div class="stack answer">
      <p v-if="trying">{{ t('review.trying') }}</p>
      <template v-else-if="advice?.graded">
        <h2 class="row">
          <SeatMark :seat="advice.seat" />
          <span class="grow">{{ shorten(stage.nameOf(advice.seat)) }} · {{ formatMoment(game, advice.graded) }}</span>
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
/* The panel gives up its spare height before the moves do, but never any that its advice needs. */
.choice {
  flex: 0 1000 max(24.5em, var(--longest));
  gap: 0.3em;
  min-height: auto;
  padding: 0.6em 0.7em;
}

.answer {
  flex: 1 0 auto;
  gap: 0.3em;
}

/* An open lesson leaves room for the reason at most. The options are still marked on the table. */
@media (height < 1000px) {
  .brief :deep(.options > :not(.reason)) {
    display: none;
  }
}

@media (height < 740px) {
  .brief {
    flex-basis: auto;
  }

  .brief :deep(.options) {
    display: none;
  }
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
