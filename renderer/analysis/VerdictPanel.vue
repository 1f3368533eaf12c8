<script setup lang="ts">
// This panel says what decided the game, and shows one seat's accuracy and lesson.
import { useMediaQuery } from '@vueuse/core';
import { computed, watch } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { Review } from '../../engine/records/review.ts';
import { percent, t, tChecked } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useQueryFailures } from '../app/use-query.ts';
import { formatPlayers, formatStatus } from '../history/format.ts';
import { usePlayback } from '../table/playback.ts';
import { useSpoken } from '../table/speech.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import { formatCoachOff, formatVerdict } from './format.ts';
import LessonPicture from './LessonPicture.vue';
import StrengthLine from './StrengthLine.vue';

/** The review is undefined while it is worked out, and null if the game may not have one yet. */
const props = defineProps<{
  /** The verdict waits to be said with the first choice, because a screen reader can swap two close messages. */
  isQuiet?: boolean;
  game: GameSummary;
  review?: Review | null;
}>();
const seat = defineModel<number>('seat', { required: true });
const showsLesson = defineModel<boolean>('showsLesson', { required: true });
/** In a short window, the verdict folds away to leave room for the advice. */
const isFolded = defineModel<boolean>('isFolded', { required: true });
const emit = defineEmits<{ seek: [step: number] }>();
const { hasChoices } = useSettings().boot.games[props.game.game];

const CASES_SHOWN = 4;
const names = computed(() => props.game.seats.map(seatName));
const graded = computed(() => (props.review?.kind === 'board' ? props.review : undefined));
const player = computed(() => graded.value?.players[seat.value]);
const isShort = useMediaQuery('(height < 740px)');
const playback = usePlayback();
const failures = useQueryFailures();

const verdict = computed(() => {
  const { review, game } = props;
  if (review === undefined) return failures.size > 0 ? undefined : t('review.working');
  if (!hasChoices) return t('review.noChoices');
  if (review === null) return t(game.countsFor.review === 'afterCopy' ? 'review.handsHidden' : 'review.later');
  return review.kind === 'board' ? formatVerdict(game.game, review, names.value) : formatCoachOff(game.countsFor.coach);
});
useSpoken(() => !props.isQuiet && props.review !== undefined && verdict.value);

const cases = computed(() => {
  const steps = player.value?.lesson?.steps.slice(0, CASES_SHOWN) ?? [];
  return steps.flatMap((step) => graded.value?.choices.find((choice) => choice.step === step) ?? []);
});
const drills = computed(() => {
  const [{ profileId }, lesson] = [props.game.seats[seat.value], player.value?.lesson];
  const hasDrills =
    profileId === useProfiles().current?.id && props.game.status !== 'unfinished' && lesson?.question !== 'quit';
  return hasDrills ? `/drills/${props.game.game}?habit=${lesson?.habit}` : undefined;
});

/** The board moves to the nearest choice of the seat that was picked, or to its lesson's costliest case if that is open. */
function reviewFor(picked: number): void {
  seat.value = picked;
  const steps = graded.value?.choices.filter((choice) => choice.seat === picked).map(({ step }) => step) ?? [];
  const [nearest] = steps.sort((a, b) => Math.abs(a - playback.step) - Math.abs(b - playback.step));
  const step = (showsLesson.value ? graded.value?.players[picked].lesson?.steps[0] : undefined) ?? nearest;
  if (step !== undefined) emit('seek', step);
}

function toggleLesson(): void {
  const opens = !showsLesson.value;
  showsLesson.value = opens;
  if (opens) emit('seek', cases.value[0].step);
}

/** A short window cannot hold the lesson and a case's reason at once. */
function showCase(step: number): void {
  if (isShort.value) showsLesson.value = false;
  emit('seek', step);
}

function toggleVerdict(): void {
  [isFolded.value, showsLesson.value] = [!isFolded.value, false];
}

// A lesson closes when the board leaves its cases, since it takes the room of the options.
watch(
  () => playback.step,
  (step) => player.value?.lesson?.steps.includes(step) || (showsLesson.value = false),
);
</script>

<template>
  <section :class="['panel stack summary', { folded: isFolded && player }]" aria-labelledby="players">
    <h2 id="players" class="clip folds">
      {{ formatPlayers(game) }} <small class="soft">· {{ formatStatus(game) }}</small>
    </h2>
    <p class="folds">{{ verdict }}</p>
    <template v-if="player">
      <div class="row wrap whose">
        <ChoiceGroup
          :model-value="seat"
          class="seats"
          :label="t('review.player')"
          :options="game.seats.map(({ name }, value) => ({ value, label: name }))"
          hide-label
          @update:model-value="reviewFor"
        />
        <div class="row accuracy">
          <p v-if="player.accuracy !== null" :title="t('review.accuracyText')">
            {{ t('review.accuracy') }} <strong>{{ percent(player.accuracy) }}</strong>
          </p>
          <AppButton
            class="fold"
            look="quiet"
            icon="forward"
            :label="t('review.showVerdict')"
            :aria-expanded="!isFolded"
            data-repeatable
            @click="toggleVerdict"
          />
        </div>
      </div>
      <small v-if="player.playedOut" class="soft folds">
        {{ t('review.playedOut', { name: names[seat], round: player.playedOut.round }) }}
      </small>
      <StrengthLine v-if="game.countsFor.seats[seat].rated" class="folds" :game-id="game.id" :seat="seat" />
      <template v-if="player.lesson">
        <AppButton class="lesson" icon="book" :aria-expanded="showsLesson" data-repeatable @click="toggleLesson">
          {{ t('lesson.named', { habit: t(`habit.${player.lesson.habit}.name`) }) }}
        </AppButton>
        <template v-if="showsLesson">
          <p>
            <strong>{{ t(`habit.${player.lesson.habit}.instead`) }}</strong>
          </p>
          <LessonPicture :game="game.game" :habit="player.lesson.habit" />
          <p>
            {{ tChecked(`habit.${player.lesson.habit}.did`, { ...player.lesson.figures, count: player.lesson.count }) }}
            {{ t('lesson.cost', player.lesson) }} {{ player.lesson.loss > 1 ? t('lesson.summed') : '' }}
          </p>
          <p class="row wrap">
            <span class="unseen">{{ t('lesson.where') }}</span>
            <button v-for="{ step, round } in cases" :key="step" type="button" class="link" @click="showCase(step)">
              {{ t('review.roundOf', { round }) }}
            </button>
            <AppButton v-if="drills" look="main" icon="target" :to="drills">{{ t('lesson.practise') }}</AppButton>
          </p>
        </template>
      </template>
      <small v-else-if="player.accuracy !== null" class="soft folds">{{ t('lesson.none') }}</small>
    </template>
    <div class="folds more"><slot /></div>
  </section>
</template>

<style scoped>
.summary {
  position: relative;
  flex: none;
  gap: 0.35em;
  padding: 0.6em 0.7em;
  line-height: 1.3;
}

h2 {
  font-size: 1.1em;
}

h2 small {
  font: 500 max(11px, 0.78em) var(--font-text);
}

.row {
  justify-content: space-between;
  row-gap: 0.3em;
}

.seats,
.button {
  max-width: 100%;
  font-size: 0.92em;
}

.seats {
  min-width: 0;
  margin-right: auto;
}

/* Long names share one row, so that they leave the advice its room. */
.seats :deep(.segments) {
  display: grid;
  grid-auto-columns: minmax(0, max-content);
  grid-auto-flow: column;
}

.whose {
  gap: 0.3em;
}

.accuracy {
  gap: 0.3em;
  margin-left: auto;
}

.fold,
.more:empty {
  display: none;
}

@media (height < 740px) {
  .fold {
    display: inline-flex;
    margin-right: -0.4em;
    rotate: -90deg;
  }

  .folded .fold {
    rotate: 90deg;
  }

  .folded .folds {
    display: none;
  }
}

.link {
  padding: 0.2em 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
