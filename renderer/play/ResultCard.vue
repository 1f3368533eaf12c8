<script setup lang="ts">
// This card takes the side panel's place once the game is over, so that the table stays in view.
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import type { TableEnding } from '../../electron/contract/index.ts';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import ChallengeResult from '../analysis/ChallengeResult.vue';
import { t } from '../app/i18n.ts';
import { useQueryFailures } from '../app/use-query.ts';
import { useReview } from '../history/use-summary.ts';
import { shortNameOf } from '../table/format.ts';
import { useReactions } from '../table/reactions.ts';
import SeatPortrait from '../table/SeatPortrait.vue';
import { useSpeech, useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import DailyResult from '../training/DailyResult.vue';
import QueryFailure from '../ui/controls/QueryFailure.vue';
import HarbourEnding from '../voyage/HarbourEnding.vue';
import { formatEnding, formatRemark } from './format.ts';
import MatchScore from './MatchScore.vue';
import RatingChanges from './RatingChanges.vue';
import ResultActions from './ResultActions.vue';
import ResultHeading from './ResultHeading.vue';
import ResultRanking from './ResultRanking.vue';
import SendChallenge from './SendChallenge.vue';

const props = defineProps<{ ending: TableEnding; finish: Finish; view: View }>();
const stage = useStage();
const failures = useQueryFailures();
const game = props.ending.summary;

/** Where people play together, each gets a distinction, and the card says nothing of anyone's slips. */
const isShared = stage.seats.filter(({ computer }) => !computer).length > 1;
const isOnVoyage = game.countsFor.voyage;
const review = useReview(game.id);
const remark = computed(() => {
  if (review.value !== undefined) return formatRemark(props.ending, review.value);
  return failures.size > 0 ? undefined : t('review.working');
});
useSpoken(() => !isShared && !isOnVoyage && review.value !== undefined && remark.value);
/** A character's parting remark gives way to anything else that needs the room. */
const hasRoom = !isShared && !isOnVoyage && !game.match && !props.ending.challenge && !game.countsFor.calendar;
/** A challenge is one person's game against the computer, with choices to make. Today's game has a message of its own. */
const maySend =
  Boolean(props.ending.challenge) || (!isShared && game.countsFor.coach !== 'noChoices' && !game.countsFor.calendar);
const playedOut = game.seats.flatMap(({ playedOutFrom }, seat) => (playedOutFrom === null ? [] : shortNameOf(seat)));
const lastWord = useReactions().lastWord(props.finish);

// The card itself takes the focus, and not its first button, so that a late press of Space starts nothing.
const card = useTemplateRef('card');
onMounted(() => card.value?.focus());
/** A screen reader reads a new focus before any live region, so the moves that it has yet to say lead the card's name. */
const lastMoves = ref(useSpeech().takeWaiting());
</script>

<template>
  <section
    ref="card"
    tabindex="-1"
    class="result on-paper stack"
    aria-labelledby="card-moves card-title"
    aria-describedby="card-ending"
    @blur="lastMoves = ''"
  >
    <ResultHeading :ending="ending">
      <p id="card-ending">{{ formatEnding(finish, view, isShared) }}</p>
    </ResultHeading>
    <MatchScore v-if="game.match" :match="game.match" />
    <ChallengeResult v-if="ending.challenge" :game-id="game.id" :game="game.game" is-expected />
    <ResultRanking
      v-if="isShared || !ending.challenge"
      :finish="finish"
      :view="view"
      :distinctions="isShared ? ending.distinctions : []"
    />
    <small v-if="playedOut.length > 0 && !ending.challenge" class="soft">{{
      t('result.playedOut', { count: playedOut.length, name: playedOut[0] })
    }}</small>
    <small v-if="game.takeBacks > 0" class="soft">{{ t('takeBack.noRecord', { count: game.takeBacks }) }}</small>
    <p v-if="!isShared && !isOnVoyage" class="remark" :aria-busy="review === undefined && failures.size === 0">
      {{ remark }}
    </p>
    <p v-if="lastWord && hasRoom" class="row soft word">
      <SeatPortrait :seat="lastWord.seat" :mood="lastWord.mood" /><q>{{ t(lastWord.message) }}</q>
    </p>
    <QueryFailure />
    <DailyResult v-if="game.countsFor.calendar" :game-id="game.id" />
    <RatingChanges :game="game" />
    <HarbourEnding v-if="isOnVoyage" :game="game" />
    <ResultActions v-else :game="game" :review="isShared ? null : review">
      <SendChallenge v-if="maySend" :ending="ending" />
    </ResultActions>
    <span id="card-moves" hidden :aria-label="lastMoves" />
  </section>
</template>

<style scoped>
.result {
  --pad: 0.7em;

  position: relative;
  flex: 1;
  gap: clamp(0.4em, 1.1vh, 0.9em);
  min-height: 0;
  padding: 0 var(--pad) var(--pad);
  overflow: hidden auto;
  border: 0.15em solid var(--brass);
  border-radius: 1em;
  background: var(--paper);
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
  outline: none;
  animation: arrive 0.35s var(--ease-out);
}

/* The card's buttons are where notices usually lie, so those move up over its picture. */
:global(body:has(#card-title)) {
  --notice-inset: 3.6em 1em auto auto;
}

@media (height >= 760px) {
  .result {
    --pad: 1em;

    font-size: 1.06em;
  }
}

.remark {
  font-weight: 600;
  text-wrap: balance;
}

.word {
  justify-content: center;
  font-style: italic;
  text-align: left;
}

@keyframes arrive {
  from {
    opacity: 0;
  }
}
</style>
