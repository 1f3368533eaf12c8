<script setup lang="ts">
import { computed } from 'vue';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import ChallengeResult from '../analysis/ChallengeResult.vue';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useQuery } from '../app/use-query.ts';
import { useReview } from '../history/use-summary.ts';
import { formatUnderRules } from '../table/current-game.ts';
import { formatEvent } from '../table/format.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useReactions } from '../table/reactions.ts';
import SeatPortrait from '../table/SeatPortrait.vue';
import { useStage } from '../table/stage.ts';
import TableCard from '../table/TableCard.vue';
import DailyResult from '../training/DailyResult.vue';
import { CROWN } from '../ui/art/shapes.ts';
import NamedText from '../ui/controls/NamedText.vue';
import QueryFailure from '../ui/controls/QueryFailure.vue';
import ConfettiBurst from './ConfettiBurst.vue';
import MatchScore from './MatchScore.vue';
import RatingChanges from './RatingChanges.vue';
import ResultActions from './ResultActions.vue';
import ResultRanking from './ResultRanking.vue';
import { useVerdict } from './use-verdict.ts';

const props = defineProps<{ gameId: number; finish: Finish; view: View }>();
const stage = useStage();
const live = useLiveGame();

const winner = computed(() => (props.finish.winner === null ? undefined : stage.seats[props.finish.winner]));
/** The sentence announces the result, and names the runner-up as the loser. */
const sentence = computed(() => {
  const { finish, view } = props;
  const [first, second] = finish.ranking;
  return formatUnderRules(`result.${finish.ending}`, {
    winner: stage.nameOf(first),
    loser: stage.nameOf(second),
    round: view.round,
    lead: view.scores[first] - view.scores[second],
  });
});

const summary = useQuery(() => call('games.summary', { gameId: props.gameId }));
const notes = computed(
  () =>
    summary.value?.countsFor.seats.flatMap(({ whyNot }, seat) =>
      whyNot ? t(`result.unrated.${whyNot}`, { name: stage.nameOf(seat) }) : [],
    ) ?? [],
);
const review = useReview(props.gameId);
const why = useVerdict(props.gameId, props.view.game, props.finish, review);
const lastWord = useReactions().lastWord(props.finish);
</script>

<template>
  <TableCard>
    <template #behind><ConfettiBurst v-if="winner && !winner.computer" /></template>
    <div v-if="winner" class="champion">
      <svg viewBox="-11 -8 22 14" aria-hidden="true"><path :d="CROWN" /></svg>
      <SeatPortrait :seat="finish.ranking[0]" mood="glad" />
    </div>
    <h2 id="card-title">
      <NamedText v-if="winner" message="result.wins" :name="seatName(winner)" />
      <template v-else>{{ t('result.draw') }}</template>
    </h2>
    <p class="soft">{{ sentence }}</p>
    <p :class="{ why }" role="status">{{ why }}</p>
    <QueryFailure />
    <ResultRanking :finish="finish" :view="view" />
    <p v-if="lastWord" class="row soft word">
      <SeatPortrait :seat="lastWord.seat" :mood="lastWord.mood" /><q>{{ t(lastWord.message) }}</q>
    </p>
    <MatchScore v-if="summary?.match" :match="summary.match" />
    <DailyResult v-if="live.visit?.saved?.countsFor.calendar" :game-id="gameId" />
    <ChallengeResult :game-id="gameId" :game="view.game" />
    <p v-for="note in notes" :key="note" class="soft">
      <small>{{ note }}</small>
    </p>
    <RatingChanges v-if="summary" :game="summary" />
    <p v-if="live.lastSkip" class="soft">
      <small>{{ formatEvent(live.lastSkip) }}</small>
    </p>
    <template #actions><ResultActions v-if="summary" :game="summary" :review="review" /></template>
  </TableCard>
</template>

<style scoped>
.champion {
  font-size: 2.4em;
}

.champion > svg {
  width: 1.2em;
  margin: auto;
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-width: 0.8;
  stroke-linejoin: round;
}

.word {
  font-style: italic;
}

/* Room is reserved for the explanation of the result, so that the buttons do not move when it loads. */
.why {
  display: grid;
  align-items: center;
  min-height: 2.9em;
  font-weight: 600;
  text-wrap: balance;
}
</style>
