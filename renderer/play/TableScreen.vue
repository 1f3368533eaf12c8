<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import { isChoice, isOver } from '../../electron/contract/values.ts';
import { formatCoachOff } from '../analysis/format.ts';
import SeedDetails from '../analysis/SeedDetails.vue';
import { labels } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { formatRules } from '../games/format-rules.ts';
import { loadTable, GAME_UIS } from '../games/index.ts';
import { formatMatch, formatOrigin, formatOtters } from '../history/format.ts';
import UnopenedGame from '../history/UnopenedGame.vue';
import { setCurrentGame } from '../table/current-game.ts';
import { useLiveGame } from '../table/live-game.ts';
import { savedGame } from '../table/source.ts';
import { useStage } from '../table/stage.ts';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import GuidePanel from '../voyage/GuidePanel.vue';
import CoachPanel from './CoachPanel.vue';
import CoverSwitch from './CoverSwitch.vue';
import FirstTimeTip from './FirstTimeTip.vue';
import GiveUpButton from './GiveUpButton.vue';
import PlayControls from './PlayControls.vue';
import PlayOutButton from './PlayOutButton.vue';
import ResultCard from './ResultCard.vue';
import StandingOrders from './StandingOrders.vue';
import SuggestionPanel from './SuggestionPanel.vue';
import TakeBackButton from './TakeBackButton.vue';
import UndoButton from './UndoButton.vue';
import { useCoach } from './use-coach.ts';

const props = defineProps<{ id: number }>();
const live = useLiveGame();
const stage = useStage();
const settings = useSettings();
const coach = useCoach(props.id);

const game = computed(() => live.visit?.state.view.game);
const saved = computed(() => live.visit?.saved);
const hasChoices = computed(() => game.value && settings.boot.games[game.value].hasChoices);
const isGuided = computed(() => Boolean(live.visit?.state.guide));
const isInformal = computed(() => saved.value?.countsFor.informal);
const hasSecrets = computed(() => game.value && settings.boot.games[game.value].hasSecrets);
const badge = computed(() =>
  labels(
    saved.value && formatOrigin(saved.value),
    game.value && formatRules(game.value, live.visit?.houseRules ?? {}),
    saved.value && formatOtters(saved.value),
    // The match score is left out once the game ends, because the result card shows the new score.
    saved.value?.match && live.shown?.next !== 'end' && formatMatch(saved.value.match, saved.value.seats),
  ),
);
const isUnderWay = computed(() => (live.visit ? live.shown?.next !== 'end' : !live.failure));
const showingDetails = ref(false);
const prompt = computed(() => live.shown?.prompt);
const asked = computed(() => (prompt.value && isChoice(prompt.value) ? prompt.value.seat : undefined));
const result = computed(() => {
  const state = live.shown;
  return state?.ending && isOver(state.prompt) && { ending: state.ending, finish: state.prompt, view: state.view };
});

/** The details show the seed once the game is over, so they wait until the screen has caught up. */
function showDetails(): Promise<void> {
  return live.whenShown(() => {
    showingDetails.value = true;
    return until(showingDetails).toBe(false);
  });
}

// The player may leave a game and continue it later. If the game has already ended, its result is shown first.
onBeforeRouteLeave(async ({ path }) => {
  let hasJustEnded = false;
  if (path === '/' || path === '/voyage')
    await live.whenShown(({ next }, wasBehind) => {
      hasJustEnded = wasBehind && next === 'end';
      stage.paused = next !== 'end';
    });
  return !hasJustEnded;
});

setCurrentGame(() => live.visit && { game: GAME_UIS[live.visit.state.view.game], rules: live.visit.houseRules });
const open = (): Promise<void> => live.open(savedGame(props.id, coach.checkAnswer), loadTable);
onMounted(open);
onBeforeUnmount(live.leave);
</script>

<template>
  <TableShell
    :back="saved?.countsFor.voyage ? '/voyage' : '/'"
    :back-label="t('table.leave')"
    :badge="badge"
    :preview="live.shown?.next === 'automatic' ? undefined : live.shown?.preview"
    :asked="asked"
  >
    <template v-if="live.visit && !isGuided" #actions
      ><TakeBackButton v-if="isInformal && isUnderWay" :game-id="id" :reopen="open" /><UndoButton
        v-else-if="hasChoices"
        :game-id="id" /><GiveUpButton /><AppButton
        look="quiet"
        icon="info"
        :label="t('fairness.details')"
        @click="showDetails"
    /></template>
    <TablePrompt />
    <template #overlay>
      <UnopenedGame v-if="live.failure && !live.visit" :game-id="id" :error="live.failure" after-discard="/" />
    </template>
    <template v-if="game && isGuided && isUnderWay" #side><GuidePanel :game="game" /></template>
    <template #help>
      <FirstTimeTip v-if="!result" />
      <template v-if="isUnderWay && !isGuided">
        <!-- This appears late in a game, and must not take the place where Hint has been until then. -->
        <PlayOutButton v-if="live.reached?.offersPlayOut && live.reached.peopleAreIn" />
        <CoachPanel v-if="game && saved?.countsFor.coach === 'on'" :game-id="id" :game="game" :coach="coach" />
        <SuggestionPanel v-else-if="game && saved?.countsFor.coach === 'suggests'" :game-id="id" :game="game" />
        <small v-else-if="saved && hasChoices" class="soft">{{ formatCoachOff(saved.countsFor.coach) }}</small>
        <StandingOrders />
        <CoverSwitch v-if="isInformal && hasSecrets" />
      </template>
      <AppDialog v-if="showingDetails" :title="t('fairness.title')" @close="showingDetails = false"
        ><SeedDetails :game-id="id" /></AppDialog
    ></template>
    <template v-if="isUnderWay && !isGuided" #pace><PlayControls /></template>
    <template v-if="result" #log><ResultCard v-bind="result" /></template>
  </TableShell>
</template>
