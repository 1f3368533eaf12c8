<script setup lang="ts">
import { useElementSize, useVirtualList } from '@vueuse/core';
import { computed, watchPostEffect } from 'vue';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { number } from '../app/i18n.ts';
import { usePlayback } from '../table/playback.ts';
import { useStage } from '../table/stage.ts';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';
import SeatMark from '../ui/art/SeatMark.vue';
import { formatGrade, formatStep, isMarked } from './format.ts';
import { useResults } from './use-results.ts';

/** While the player is `trying` a choice again, that choice's row must not give the answer away. */
const props = defineProps<{ gameId: number; game: GameId; choices: GradedChoice[]; trying: boolean }>();
defineEmits<{ seek: [step: number] }>();
const playback = usePlayback();
const stage = useStage();

/** A row has two lines: the move with its grade, and what came of it. */
const ROW_HEIGHT = 35;
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => props.choices),
  { itemHeight: ROW_HEIGHT, overscan: 8 },
);
const current = computed(() => props.choices.findLastIndex(({ step }) => step <= playback.step));

const results = useResults(props.gameId, () => list.value.map(({ data }) => data.step));
function formatResult({ step, prompt }: GradedChoice): string {
  const events = results.get(step);
  return (events && prompt && stage.ui?.format.result?.(events, prompt)) ?? '';
}

const { height } = useElementSize(containerProps.ref);

watchPostEffect(() => {
  const box = containerProps.ref.value;
  const top = Math.max(0, current.value) * ROW_HEIGHT;
  // A row that is in sight stays where it is, since it may be under the pointer.
  if (box && (top < box.scrollTop || top + ROW_HEIGHT > box.scrollTop + height.value))
    box.scrollTop = top - (height.value - ROW_HEIGHT) / 2;
});
</script>

<template>
  <section v-bind="containerProps" class="panel moves figures" tabindex="0" :aria-label="t('review.moves')">
    <div v-bind="wrapperProps">
      <button
        v-for="{ data: choice } in list"
        :key="choice.step"
        type="button"
        class="row"
        tabindex="-1"
        :style="{ height: `${ROW_HEIGHT}px` }"
        :aria-current="choice.step === playback.step ? 'step' : undefined"
        data-repeatable
        @click="$emit('seek', choice.step)"
      >
        <small class="soft round">{{ number(choice.round) }}</small>
        <SeatMark :seat="choice.seat" /><span class="unseen">{{ stage.nameOf(choice.seat) }}</span>
        <span v-if="trying && choice.step === playback.step" class="grow clip">{{ t('review.tryAgain') }}</span>
        <span v-else class="grow move">
          <span><PieceText :text="formatStep(game, choice.played.step, asPiece)" /></span>
          <small class="soft clip result">{{ formatResult(choice) }}</small>
          <small :class="isMarked(choice) ? ['bad', choice.grade] : 'soft'">{{ formatGrade(choice) }}</small>
        </span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.moves {
  flex: 1;
  padding: 0;
  contain: strict;
}

button {
  position: relative;
  gap: 0.45em;
  width: 100%;
  padding: 0 0.7em 0 0.3em;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}

button:hover,
[aria-current] {
  background: var(--surface-sunk);
}

[aria-current] {
  box-shadow: inset 3px 0 var(--brass);
  font-weight: 650;
}

.move {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  column-gap: 0.4em;
  line-height: 1.15;
}

.result {
  grid-area: 2 / 1 / 3 / 3;
  font-size: max(11px, 0.8em);
  font-weight: 400;
}

.round {
  width: 2.2em;
  text-align: right;
}

.mistake,
.blunder {
  font-weight: 700;
}
</style>
