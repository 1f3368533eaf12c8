<script setup lang="ts">
// This screen replays a saved game on the table, with the coach's verdict, options and grades if there are any.
import { computed, onBeforeUnmount, onMounted, ref, watch, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { isChoice } from '../../electron/contract/values.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import { call } from '../app/api.ts';
import { labels } from '../app/i18n.ts';
import { lastList } from '../app/navigation.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { loadTable } from '../games/index.ts';
import { formatMarks } from '../history/format.ts';
import UnopenedGame from '../history/UnopenedGame.vue';
import { useReview, useSummary } from '../history/use-summary.ts';
import GameLog from '../table/GameLog.vue';
import { useLiveGame } from '../table/live-game.ts';
import { usePlayback } from '../table/playback.ts';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import QueryFailure from '../ui/controls/QueryFailure.vue';
import ChallengeResult from './ChallengeResult.vue';
import ChanceGraph from './ChanceGraph.vue';
import ChoicePanel from './ChoicePanel.vue';
import { isMarked } from './format.ts';
import GameDetails from './GameDetails.vue';
import MoveList from './MoveList.vue';
import RelatedGames from './RelatedGames.vue';
import ReplayControls from './ReplayControls.vue';
import ScoreChart from './ScoreChart.vue';
import StepSlider from './StepSlider.vue';
import StoryPanel from './StoryPanel.vue';
import { useAnalysis } from './use-analysis.ts';
import VerdictPanel from './VerdictPanel.vue';

const props = defineProps<{ id: number }>();
const route = useRoute();
const router = useRouter();
const profiles = useProfiles();
const playback = usePlayback();
const live = useLiveGame();
const { games } = useSettings().boot;

const game = useSummary(props.id);
const review = useReview(props.id);
const graded = computed(() => (review.value?.kind === 'board' ? review.value : undefined));
const choiceAt = computed(() => new Map(graded.value?.choices.map((choice) => [choice.step, choice])));
const { here, trying, tryAgain, seek } = useAnalysis(props.id, (step) => choiceAt.value.has(step));
const showingDetails = ref(false);

/** This seat's accuracy, lesson and mistakes are shown. The default is the current profile's seat, or any person's. */
const picked = ref<number>();
const seat = computed({
  get() {
    const seats = game.value?.seats ?? [];
    const own = seats.findIndex(({ profileId }) => profileId === profiles.current?.id);
    return picked.value ?? Math.max(0, own >= 0 ? own : seats.findIndex(({ computer }) => !computer));
  },
  set: (value) => (picked.value = value),
});
watchEffect(() => (playback.nearest = seat.value));

const slips = computed(
  () => graded.value?.choices.filter((choice) => choice.seat === seat.value && isMarked(choice)) ?? [],
);
const before = (choices: GradedChoice[] = []): number | undefined =>
  choices.findLast(({ step }) => step < playback.step)?.step;
const after = (choices: GradedChoice[] = []): number | undefined =>
  choices.find(({ step }) => step > playback.step)?.step;
const seekIfAny = (step?: number): unknown => step !== undefined && seek(step);

const asked = computed(() => {
  const prompt = here.value?.scene.prompt;
  return prompt && isChoice(prompt) ? prompt.seat : undefined;
});
const mayTry = computed(() => Boolean(here.value?.advice?.graded?.prompt) && !trying.value);
// Playing on needs a review, which the main process refuses if a copy would reveal an unfinished game's future.
const mayPlayOn = computed(() => asked.value !== undefined && Boolean(review.value) && !trying.value);

async function playOn(): Promise<void> {
  await router.push(`/table/${await call('play.playOn', { gameId: props.id, step: playback.step })}`);
}

onMounted(() => playback.open(props.id, loadTable, Math.trunc(Number(route.query.step)) || 0));
onBeforeUnmount(playback.close);
// The replay jumps to the first choice, because there is nothing to look at before the first throw.
watch(
  () => playback.opening && graded.value?.choices.at(0)?.step,
  (first) => first && !route.query.step && playback.step === 0 && !playback.playing && seek(first),
);
useKeys(
  {
    ArrowUp: () => seekIfAny(before(graded.value?.choices)),
    ArrowDown: () => seekIfAny(after(graded.value?.choices)),
    t: () => mayTry.value && tryAgain(),
  },
  () => !trying.value,
);
useKeys({ Escape: () => seek(playback.step) }, () => trying.value);
</script>

<template>
  <TableShell
    wide
    :back="lastList"
    :back-label="t('history.back')"
    :badge="game && labels(...formatMarks(game))"
    :preview="trying ? live.shown?.preview : here?.scene.preview"
    :asked="asked"
  >
    <template v-if="!playback.failure" #actions>
      <RelatedGames v-if="game" :game="game" />
      <AppButton look="quiet" icon="info" @click="showingDetails = true">{{ t('fairness.details') }}</AppButton>
    </template>
    <TablePrompt v-if="trying && live.shown" />
    <template v-if="playback.failure" #overlay>
      <UnopenedGame :game-id="id" :error="playback.failure" :after-discard="lastList" />
    </template>

    <template v-if="game && !playback.failure" #side>
      <VerdictPanel v-model:seat="seat" :game="game" :review="review" @seek="seek" />
      <ChallengeResult :game-id="id" :game="game.game" />
      <StoryPanel v-if="review?.kind === 'cards'" :review="review" @seek="seek" />
      <ChoicePanel v-else-if="graded" :game="game.game" :advice="here?.advice" :tried="here?.isTried" :trying="trying">
        <AppButton v-if="trying" icon="eye" @click="seek(playback.step)">{{ t('review.showAnswer') }}</AppButton>
        <AppButton v-if="mayTry" icon="again" shortcut="T" @click="tryAgain">{{ t('review.tryAgain') }}</AppButton>
        <AppButton v-if="mayPlayOn" icon="play" @click="playOn">{{ t('review.playOn') }}</AppButton>
      </ChoicePanel>
      <AppButton v-else-if="review && games[game.game].hasChoices" icon="play" :disabled="!mayPlayOn" @click="playOn">
        {{ t('review.playOn') }}
      </AppButton>
      <AppDialog v-if="showingDetails" :title="t('fairness.details')" wide @close="showingDetails = false">
        <GameDetails v-model:seat="seat" :game="game" :review="graded" />
      </AppDialog>
    </template>
    <template #log>
      <QueryFailure v-if="!playback.failure" />
      <MoveList v-if="game && graded" :game="game.game" :choices="graded.choices" :trying="trying" @seek="seek" />
      <GameLog v-else />
    </template>

    <template v-if="playback.opening" #footer>
      <footer class="panel" :data-reviewed="review ? '' : undefined" :data-at="here?.step">
        <ChanceGraph v-if="graded" :review="graded" :seat="seat" :slips="slips" @seek="seek" />
        <ScoreChart v-else :playback="playback.opening">
          <StepSlider :first="0" :last="playback.opening.stepCount" @seek="seek" />
        </ScoreChart>
        <ReplayControls
          :slips="graded && { previous: before(slips), next: after(slips) }"
          :held="trying"
          @seek="seek"
        />
      </footer>
    </template>
  </TableShell>
</template>

<style scoped>
footer {
  --chart-height: max(min(76px, 14vh), 15vh);

  grid-column: 1;
  margin-top: 0.5em;
  padding: 2px 0.5em 0.3em;
}
</style>
