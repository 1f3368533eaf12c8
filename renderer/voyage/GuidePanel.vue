<script setup lang="ts">
// In a first game this panel tells one rule with each move, and marks that move on the table.
import { computed, onScopeDispose, shallowRef, watch, watchEffect } from 'vue';
import type { Guide } from '../../electron/contract/index.ts';
import { inWords } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatStep } from '../analysis/format.ts';
import { asSentence, sentences, t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpeech, useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';

const props = defineProps<{ game: GameId }>();
const live = useLiveGame();
const stage = useStage();
const speech = useSpeech();

/** The last rule stays in view while its move is shown, which is when it can be seen at work. */
const guide = shallowRef<Guide>();
const isAsked = computed(() => Boolean(live.shown?.guide));
watch(
  () => live.shown?.guide,
  (now) => (guide.value = now ?? guide.value),
  { immediate: true },
);

const aim = computed(() => guide.value?.number === 1 && t(`voyage.aim.${props.game}`));
const rule = computed(() => guide.value && t(`first.${guide.value.rule}`));

function formatMove(write = inWords): string {
  const step = guide.value?.step;
  if (!step) return t('voyage.guide.go');
  return GAME_UIS[props.game].formatGuided?.(step) || formatStep(props.game, step, write);
}

useSpoken(() => rule.value && sentences(aim.value, rule.value, asSentence(formatMove())), { introduces: true });
watch(guide, (now) => now?.wrongAnswers && speech.say(sentences(t('voyage.guide.notThat'), asSentence(formatMove()))));

watchEffect(() => {
  const step = isAsked.value ? guide.value?.step : undefined;
  stage.marks = step
    ? [{ step, label: formatMove(), chance: '', isAdvised: true, isPlayed: false, isTried: false }]
    : [];
});
onScopeDispose(() => (stage.marks = []));
</script>

<template>
  <section v-if="guide" class="on-paper stack guide" :aria-label="t('origin.guided')">
    <h2 class="label">{{ t('voyage.guide.place', { number: guide.number, count: guide.count }) }}</h2>
    <p v-if="aim">{{ aim }}</p>
    <p :key="guide.number" class="rule">{{ rule }}</p>
    <p :key="guide.wrongAnswers" :class="['move', { waiting: !isAsked, nudged: guide.wrongAnswers > 0 }]">
      <small v-if="guide.wrongAnswers > 0">{{ t('voyage.guide.notThat') }}</small>
      <PieceText :text="formatMove(asPiece)" />
    </p>
  </section>
</template>

<style scoped>
.guide {
  flex: none;
  gap: 0.5em;
  padding: 0.9em;
  border: 0.15em solid var(--brass);
  border-radius: var(--radius);
  background: var(--paper);
  line-height: 1.3;
}

h2 {
  font-family: inherit;
}

.rule {
  font: 560 1.25em / 1.25 var(--font-display);
  animation: arrive 0.4s var(--ease-out);
}

.move {
  padding-top: 0.5em;
  border-top: 1px solid var(--line);
  color: var(--good);
  font-size: 1.1em;
  font-weight: 650;
}

small {
  display: block;
  font-weight: 500;
}

.waiting {
  visibility: hidden;
}

.nudged {
  animation: nudge 0.35s;
}

@keyframes arrive {
  from {
    opacity: 0;
    transform: translateY(0.4em);
  }
}

@keyframes nudge {
  25% {
    transform: translateX(-0.4em);
  }

  75% {
    transform: translateX(0.4em);
  }
}
</style>
