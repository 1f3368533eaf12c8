<script setup lang="ts">
// These are the columns of a row of games: the result with the score, the accuracy and the rating's change.
import { computed } from 'vue';
import type { ListedGame } from '../../electron/contract/index.ts';
import { labels, percent, signed, t } from '../app/i18n.ts';
import { seatName, shorten } from '../app/names.ts';
import { formatOutcome, formatScores } from './format.ts';

const props = defineProps<{ game: ListedGame; profileId?: number }>();

const seat = computed(() => {
  const { seats, figures, winner } = props.game;
  return figures.profileId ? seats.findIndex(({ profileId }) => profileId === figures.profileId) : (winner ?? 0);
});
const result = computed(() => formatOutcome(props.game, props.profileId));
/** A list of everyone's games says whose figures they are, if more than one profile played. */
const owner = computed(() => {
  const isShared = props.game.seats.filter(({ profileId }) => profileId).length > 1;
  return isShared && !props.profileId ? seatName(props.game.seats[seat.value]) : undefined;
});
/** A larger table's row has one score, which is named unless the result above it is about the same player. */
const scores = computed(() => {
  const { seats, winner } = props.game;
  const isNamed = seats.length > 2 && !result.value.outcome && seat.value !== winner;
  return labels(isNamed && String(shorten(seatName(seats[seat.value]))), formatScores(props.game, seat.value));
});
const columns = computed(() => {
  const { accuracy, ratingChange } = props.game.figures;
  return [
    { label: t('review.accuracy'), value: accuracy, format: percent, isChange: false },
    { label: t('rating.title'), value: ratingChange, format: signed, isChange: true },
  ];
});
</script>

<template>
  <span class="figures cells">
    <span>
      <strong :class="['clip', result.outcome]">{{ result.text }}</strong>
      <small class="soft">{{ scores }}</small>
    </span>
    <span v-for="{ label, value, format, isChange } in columns" :key="label">
      <span v-if="value === null" class="none" aria-hidden="true" />
      <template v-else>
        <span class="unseen">{{ label }}</span>
        <strong v-if="typeof value === 'number'" :class="isChange && { won: value > 0, lost: value < 0 }">{{
          format(value)
        }}</strong>
        <small v-else class="soft">{{ t(`history.figure.${value}`) }}</small>
        <small v-if="owner" class="soft clip">{{ owner }}</small>
      </template>
    </span>
  </span>
</template>

<style scoped>
.cells {
  position: relative;
  display: grid;
  flex: none;
  grid-template-columns: var(--figure-columns);
  align-items: center;
  line-height: 1.3;
  text-align: right;
}

.cells > * {
  display: grid;
  padding-left: 0.4em;
}

.none {
  justify-self: end;
  width: 0.7em;
  border-top: 1px solid var(--line-strong);
}

.won {
  color: var(--good);
}

.lost {
  color: var(--bad);
}
</style>
