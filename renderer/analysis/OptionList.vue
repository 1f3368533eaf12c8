<script setup lang="ts">
// This list shows the coach's options for one position, with facts and reasons, and marks them on the table.
import { computed, onScopeDispose, shallowRef, watch, watchEffect } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { labels } from '../app/i18n.ts';
import { useSpeech } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatChance, formatFacts, formatOptionGrade, formatReason, formatRule, formatStep } from './format.ts';
import StakeCurve from './StakeCurve.vue';
import { useOutlook } from './use-outlook.ts';

const props = defineProps<{ game: GameId; advice: Options; tried?: boolean }>();
const stage = useStage();
const speech = useSpeech();

/** One reason is shown at a time. In a hint, the player can ask for the one against another option. */
const asked = shallowRef<number>();
watch(
  () => props.advice,
  () => (asked.value = undefined),
);
const ownReason = computed(() => props.advice.options[asked.value ?? -1]?.reason);
const reason = computed(() => ownReason.value ?? props.advice.reason);

function askWhyNot(index: number): void {
  asked.value = index;
  speech.say(formatReason(reason.value), { isPrivate: true });
}

const rows = computed(() =>
  props.advice.options.map((option, index) => ({
    ...option,
    label: formatStep(props.game, option.step),
    drawnLabel: formatStep(props.game, option.step, asPiece),
    chance: formatChance(option.chance),
    isAdvised: index === 0,
    isTried: option.isPlayed && props.tried,
  })),
);

/** A curve stands for all the amounts that the coach has nothing to say about. */
const listed = computed(() => {
  const hasChoiceOfReasons = rows.value.some((row) => row.reason);
  return rows.value
    .map((row, index) => ({
      ...row,
      index,
      isCompared: row.isAdvised || row.isPlayed || (asked.value === undefined ? row.isRival : asked.value === index),
      mayBeAsked: hasChoiceOfReasons && Boolean(row.reason || row.isRival),
    }))
    .filter(({ isCompared, mayBeAsked }) => isCompared || mayBeAsked || !props.advice.curve);
});

const rule = computed(() => formatRule(props.game, { ...props.advice, reason: reason.value }, asPiece));

// The lights belong to the main reason, so they go out while another is shown.
useOutlook(() => {
  const { outlook } = props.advice;
  return outlook && ownReason.value ? { ...outlook, comparison: undefined } : outlook;
});
watchEffect(() => (stage.marks = rows.value));
onScopeDispose(() => stage.marks === rows.value && (stage.marks = []));
</script>

<template>
  <div class="stack options" data-advice>
    <p class="reason"><PieceText :text="formatReason(reason, asPiece)" /></p>
    <StakeCurve v-if="advice.curve" :curve="advice.curve" />
    <ul class="figures" :aria-label="t('review.options')">
      <li
        v-for="{
          label,
          drawnLabel,
          chance,
          grade,
          facts,
          index,
          isAdvised,
          isPlayed,
          isCompared,
          mayBeAsked,
        } in listed"
        :key="label"
        :class="{ advised: isAdvised, played: isPlayed, compared: isCompared }"
      >
        <p class="row line">
          <span class="grow row wrap">
            <strong><PieceText :text="drawnLabel" /></strong>
            <small v-if="isPlayed" class="tag">{{ t(tried ? 'review.tried' : 'review.played') }}</small>
            <small v-if="isAdvised" class="grow row grade"><AppIcon name="star" />{{ t('review.advised') }}</small>
            <small v-else :class="['grow row grade', grade]">
              <button
                v-if="mayBeAsked"
                type="button"
                :title="t('review.whyNot', { move: label })"
                :aria-label="labels(formatOptionGrade(grade), t('review.whyNot', { move: label }))"
                :aria-pressed="isCompared"
                @click="askWhyNot(index)"
              >
                {{ formatOptionGrade(grade) }}
              </button>
              <template v-else>{{ formatOptionGrade(grade) }}</template></small
            >
          </span>
          <strong>{{ chance }}</strong>
        </p>
        <small class="soft">{{ formatFacts(facts) }}</small>
      </li>
    </ul>
    <p v-if="rule" class="rule">
      <strong>{{ rule.standing }}</strong> <PieceText :text="rule.text" />
    </p>
  </div>
</template>

<style scoped>
.options {
  gap: 0.45em;
  line-height: 1.3;
}

li {
  padding: 0.2em 0.45em;
  border-left: 3px solid transparent;
  border-radius: 0.3em;
}

li > small {
  display: block;
}

/* A short window has room for the facts of only the options that the reason compares. The table shows the rest. */
@media (height < 740px) {
  li:not(.compared) > small {
    display: none;
  }
}

button {
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  text-decoration: underline;
  cursor: pointer;
}

[aria-pressed='true'] {
  text-decoration: none;
}

.row {
  gap: 0 0.35em;
}

.line {
  align-items: baseline;
}

.compared {
  border-color: var(--text-soft);
}

.advised {
  border-color: var(--brass);
  background: var(--surface-sunk);
}

.tag {
  padding-inline: 0.45em;
  border-radius: 1em;
  background: var(--text);
  color: var(--surface);
}

.grade {
  min-width: auto;
  justify-content: end;
  white-space: nowrap;
}

.inaccuracy,
.mistake,
.blunder {
  color: var(--bad);
}

.rule {
  padding: 0.35em 0.6em;
  border: 1px solid var(--line);
  border-radius: 0.5em;
  font-size: max(11px, 0.9em);
}

.rule strong {
  margin-right: 0.3em;
}
</style>
