<script setup lang="ts">
// This list shows the coach's options for one position, with facts and reasons, and marks them on the table.
import { computed, onScopeDispose, watchEffect } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { useStage } from '../table/stage.ts';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatChance, formatFacts, formatOptionGrade, formatReason, formatRule, formatStep } from './format.ts';
import StakeCurve from './StakeCurve.vue';
import { useOutlook } from './use-outlook.ts';

const props = defineProps<{ game: GameId; advice: Options; tried?: boolean }>();
const stage = useStage();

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

const rule = computed(() => formatRule(props.game, props.advice, asPiece));

useOutlook(() => props.advice);
watchEffect(() => (stage.marks = rows.value));
onScopeDispose(() => stage.marks === rows.value && (stage.marks = []));
</script>

<template>
  <div class="stack options">
    <p class="reason"><PieceText :text="formatReason(advice.reason, asPiece)" /></p>
    <StakeCurve v-if="advice.curve" :curve="advice.curve" />
    <ul class="figures" :aria-label="t('review.options')">
      <li
        v-for="{ label, drawnLabel, chance, grade, facts, reason, isAdvised, isPlayed } in rows"
        :key="label"
        :class="{ advised: isAdvised, played: isPlayed }"
      >
        <p class="row line">
          <span class="grow row wrap">
            <strong><PieceText :text="drawnLabel" /></strong>
            <small v-if="isPlayed" class="tag">{{ t(tried ? 'review.tried' : 'review.played') }}</small>
            <small v-if="isAdvised" class="grow row grade"><AppIcon name="star" />{{ t('review.advised') }}</small>
            <small v-else :class="['grow row grade', grade]">{{ formatOptionGrade(grade) }}</small>
          </span>
          <strong>{{ chance }}</strong>
        </p>
        <small v-if="reason" class="soft"><PieceText :text="formatReason(reason, asPiece)" /></small>
        <small v-else class="soft">{{ formatFacts(facts) }}</small>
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

.row {
  gap: 0 0.35em;
}

.line {
  align-items: baseline;
}

.played {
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
  font-size: 0.94em;
}

.rule strong {
  margin-right: 0.3em;
}
</style>
