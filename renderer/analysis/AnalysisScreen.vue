<script setup lang="ts">
// This screen replays a saved game on the table, with the coach's verdict, options and grades if there are any.
import { computed, onBeforeUnmount, onMounted, ref, watch, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { isChoice, isOver } from '../../electron/contract/values.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import { call } from '../app/api.ts';
import { labels, t } from '../app/i18n.ts';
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
import ExplorePanel from './ExplorePanel.vue';
import FacePicker from './FacePicker.vue';
import { isMarked } from './format.ts';
import GameDetails from './GameDetails.vue';
import LinePanel from './LinePanel.vue';
import { useLines } from './lines.ts';
import MoveList from './MoveList.vue';
import OutlookKey from './OutlookKey.vue';
import RelatedGames from './RelatedGames.vue';
import ReplayControls from './ReplayControls.vue';
import ScoreChart from './ScoreChart.vue';
import ShowMeButton from './ShowMeButton.vue';
import StepSlider from './StepSlider.vue';
import StoryPanel from './StoryPanel.vue';
import { useAnalysis } from './use-analysis.ts';
import VerdictPanel from './VerdictPanel.vue';
import { wheelSteps } from './wheel.ts';

const props = defineProps<{ id: number }>();
const route = useRoute();
const router = useRouter();
const profiles = useProfiles();
const playback = usePlayback();
const live = useLiveGame();
const lines = useLines();
const { games } = useSettings().boot;

const game = useSummary(props.id);
const review = useReview(props.id);
const graded = computed(() => (review.value?.kind === 'board' ? review.value : undefined));
const choiceAt = computed(() => new Map(graded.value?.choices.map((choice) => [choice.step, choice])));
const { here, trying, tryAgain, exploring, loadLines, seek } = useAnalysis(props.id, (step) =>
  choiceAt.value.has(step),
);
const showingDetails = ref(false);
const showsLesson = ref(false);

/** The verdict is read on arrival, and folds away once the player turns to the moves or the lesson. */
const isFolded = ref(Boolean(route.query.step));
watch([() => playback.step, showsLesson], ([step, shows], [stepBefore]) => {
  const first = graded.value?.choices.at(0)?.step;
  if (shows || (first !== undefined && step !== stepBefore && step > first)) isFolded.value = true;
});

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

/** While the table shows a line or is being explored, the side panel is about that, and not about the game. */
const isAside = computed(() => Boolean(lines.shown || exploring.path));
const isHeld = computed(() => isAside.value || trying.value);
const asked = computed(() => {
  const prompt = exploring.path ? live.shown?.prompt : here.value?.scene.prompt;
  return prompt && isChoice(prompt) ? prompt.seat : undefined;
});
const table = computed(
  () =>
    lines.table ?? {
      imagined: exploring.path && { label: t('explore.title') },
      preview: isHeld.value ? live.shown?.preview : here.value?.scene.preview,
      asked: asked.value,
    },
);

const isJumping = ref(false);
/** A step is said to have no graded choice only once that is certain, and only if the replay is staying there. */
const advice = computed(() => {
  if (exploring.path || !here.value) return undefined;
  return here.value.advice ?? (isJumping.value || choiceAt.value.has(here.value.step) ? undefined : null);
});
const hasAdvised = ref(false);
watch(advice, (now) => (hasAdvised.value ||= Boolean(graded.value) && now !== undefined));
const mayTry = computed(() => Boolean(here.value?.advice?.graded?.prompt) && !trying.value);
const mayShow = computed(() => Boolean(here.value?.advice?.graded) && !trying.value && !exploring.path);
/** Exploring is offered where the review has grades: from its first step, and until a seat was played out. */
const mayExplore = computed(() => {
  const [review, prompt, { step }] = [graded.value, here.value?.scene.prompt, playback];
  if (!review || !prompt || isOver(prompt) || isHeld.value || here.value?.step !== step) return false;
  return step >= review.chances[0].step && step < (review.players[prompt.seat].playedOut?.step ?? Infinity);
});

function explore(): void {
  if (!mayExplore.value) return;
  lines.close();
  void exploring.start(playback.step);
}

/** The wheel goes from choice to choice, or from step to step where there are no grades. */
function turnWheel(way: 'back' | 'forward'): unknown {
  if (isAside.value) return (lines.shown ? lines : exploring)[way]();
  if (trying.value) return;
  if (!graded.value) return seek(playback.step + (way === 'back' ? -1 : 1));
  return seekIfAny((way === 'back' ? before : after)(graded.value.choices));
}
const onWheel = wheelSteps(
  () => turnWheel('back'),
  () => turnWheel('forward'),
);

// Playing on needs a review, which the main process refuses if a copy would reveal an unfinished game's future.
const mayPlayOn = computed(() => asked.value !== undefined && Boolean(review.value) && !trying.value);

async function playOn(): Promise<void> {
  await router.push(`/table/${await call('play.playOn', { gameId: props.id, step: playback.step })}`);
}

onMounted(() => playback.open(props.id, loadTable, Math.trunc(Number(route.query.step)) || 0));
onBeforeUnmount(() => {
  lines.close();
  playback.close();
});
// The replay jumps to the first choice, because there is nothing to look at before the first throw.
watch(
  () => playback.opening && graded.value?.choices.at(0)?.step,
  (first) => {
    if (!first || route.query.step || playback.step !== 0 || playback.playing) return;
    isJumping.value = true;
    return seek(first);
  },
);
watch(here, (now) => now?.step && (isJumping.value = false));
useKeys(
  {
    ArrowUp: () => seekIfAny(before(graded.value?.choices)),
    ArrowDown: () => seekIfAny(after(graded.value?.choices)),
    t: () => mayTry.value && tryAgain(),
    e: explore,
  },
  () => !isHeld.value,
);
useKeys({ Escape: () => seek(playback.step) }, () => trying.value);
</script>

<template>
  <TableShell
    wide
    :back="lastList"
    :back-label="t('history.back')"
    :badge="game && labels(...formatMarks(game))"
    v-bind="table"
    @wheel="onWheel"
  >
    <template v-if="!playback.failure" #actions>
      <RelatedGames v-if="game" :game="game" />
      <AppButton look="quiet" icon="info" @click="showingDetails = true">{{ t('fairness.details') }}</AppButton>
    </template>
    <FacePicker v-if="live.shown?.next === 'face'" :seat="live.shown.view.mover" :throws="exploring.advice?.throws" />
    <TablePrompt v-else-if="live.shown" />
    <OutlookKey v-else />
    <template v-if="playback.failure" #overlay>
      <UnopenedGame :game-id="id" :error="playback.failure" :after-discard="lastList" />
    </template>

    <template v-if="!playback.failure" #side>
      <template v-if="game">
        <LinePanel v-if="lines.shown" :shown="lines.shown" :reason="here?.advice?.reason" />
        <ExplorePanel
          v-else-if="exploring.path"
          :game="game.game"
          :exploring="exploring"
          @leave="seek(playback.step)"
        />
        <!-- These panels are hidden and not removed, so that a screen reader does not hear them again on the way back. -->
        <div v-show="!isAside" class="panels">
          <VerdictPanel
            v-model:seat="seat"
            v-model:shows-lesson="showsLesson"
            v-model:is-folded="isFolded"
            :is-quiet="Boolean(graded) && !hasAdvised"
            :game="game"
            :review="review"
            @seek="seek"
          >
            <ChallengeResult :game-id="id" :game="game.game" />
          </VerdictPanel>
          <StoryPanel v-if="review?.kind === 'cards'" :review="review" @seek="seek" />
          <ChoicePanel
            v-else-if="graded"
            :game="game.game"
            :advice="advice"
            :tried="here?.isTried"
            :trying="trying"
            :brief="showsLesson"
          >
            <AppButton v-if="trying" icon="eye" @click="seek(playback.step)">{{ t('review.showAnswer') }}</AppButton>
            <ShowMeButton v-if="mayShow" :load="loadLines" />
            <AppButton v-if="mayTry" shortcut="T" @click="tryAgain">{{ t('review.tryAgain') }}</AppButton>
            <AppButton v-if="mayPlayOn" :aria-label="t('review.playOn')" @click="playOn">{{
              t('review.playOnShort')
            }}</AppButton>
          </ChoicePanel>
          <AppButton
            v-else-if="review && games[game.game].hasChoices"
            icon="play"
            :disabled="!mayPlayOn"
            @click="playOn"
          >
            {{ t('review.playOn') }}
          </AppButton>
        </div>
        <AppDialog v-if="showingDetails" :title="t('fairness.details')" wide @close="showingDetails = false">
          <GameDetails v-model:seat="seat" :game="game" :review="graded" />
        </AppDialog>
      </template>
      <QueryFailure />
    </template>
    <template #moves>
      <MoveList
        v-if="game && graded && !isAside"
        :game-id="id"
        :game="game.game"
        :choices="graded.choices"
        :trying="trying"
        @seek="seek"
      />
      <GameLog v-else />
    </template>

    <template v-if="playback.opening" #footer>
      <footer class="panel" :data-reviewed="review ? '' : undefined" :data-at="here?.step" @wheel.passive="onWheel">
        <ChanceGraph v-if="graded" :review="graded" :seat="seat" :slips="slips" @seek="seek" />
        <ScoreChart v-else :playback="playback.opening">
          <StepSlider :first="0" :last="playback.opening.stepCount" @seek="seek" />
        </ScoreChart>
        <ReplayControls :slips="graded && { previous: before(slips), next: after(slips) }" :held="isHeld" @seek="seek">
          <AppButton v-if="graded" icon="branch" shortcut="E" :disabled="!mayExplore" @click="explore">
            {{ t('explore.start') }}
          </AppButton>
        </ReplayControls>
      </footer>
    </template>
  </TableShell>
</template>

<style scoped>
.panels {
  display: contents;
}

footer {
  --chart-height: max(min(76px, 14vh), 15vh);

  grid-column: 1;
  margin-top: 0.5em;
  padding: 2px 0.5em 0.3em;
}
</style>
