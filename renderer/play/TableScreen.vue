<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import { isChoice, isOver } from '../../electron/contract/values.ts';
import { fallOf, formatCoachOff, formatReason, formatStep } from '../analysis/format.ts';
import SeedDetails from '../analysis/SeedDetails.vue';
import { call } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { formatRules } from '../games/format-rules.ts';
import { loadTable, GAME_UIS } from '../games/index.ts';
import { formatMatch } from '../history/format.ts';
import UnopenedGame from '../history/UnopenedGame.vue';
import { setCurrentGame } from '../table/current-game.ts';
import { useLiveGame, type Gate } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import CoachPanel from './CoachPanel.vue';
import FirstTimeTip from './FirstTimeTip.vue';
import GiveUpButton from './GiveUpButton.vue';
import PlayControls from './PlayControls.vue';
import ResultCard from './ResultCard.vue';
import StandingOrders from './StandingOrders.vue';
import UndoButton from './UndoButton.vue';

/** A word before a blunder, for whoever has asked for one. */
function blunderGate(gameId: number): Gate {
  return async (step) => {
    const advice = useSettings().values.blunderWarning ? await call('coach.blunder', { gameId, step }) : null;
    const graded = advice?.graded;
    if (!graded) return true;
    return useConfirmation().ask(() => ({
      title: t('blunder.title'),
      text: t('blunder.text', {
        ...fallOf(graded),
        better: game.value && formatStep(game.value, graded.best.step),
        reason: formatReason(graded.reason),
      }),
      action: t('blunder.play'),
    }));
  };
}

const props = defineProps<{ id: number }>();
const live = useLiveGame();
const stage = useStage();
const settings = useSettings();

const game = computed(() => live.visit?.state.view.game);
const hasChoices = computed(() => game.value && settings.boot.games[game.value].hasChoices);
const badge = computed(() =>
  [
    live.visit && live.visit.origin !== 'played' && t(`origin.${live.visit.origin}`),
    game.value && formatRules(game.value, live.visit?.houseRules ?? {}),
    // At the end, the result card has the new score.
    live.visit?.match && live.shown?.next !== 'end' && formatMatch(live.visit.match, live.visit.seats),
  ]
    .filter(Boolean)
    .join(' · '),
);
/** What the coach told one player must not be left for the next, so its panel starts afresh under the cover. */
const coachKey = computed(() => (live.reached?.next === 'uncover' ? 'covered' : 'open'));
const isUnderWay = computed(() => (live.visit ? live.shown?.next !== 'end' : !live.failure));
const showingDetails = ref(false);
const prompt = computed(() => live.shown?.prompt);
const asked = computed(() => (prompt.value && isChoice(prompt.value) ? prompt.value.seat : undefined));

/** The details show the seed once the game is over, so they wait until the screen has caught up. */
function showDetails(): Promise<void> {
  return live.whenShown(() => {
    showingDetails.value = true;
    return until(showingDetails).toBe(false);
  });
}

// A game that is left can be continued. If it has in fact ended, its result is shown instead.
onBeforeRouteLeave(async ({ path }) => {
  let hasJustEnded = false;
  if (path === '/')
    await live.whenShown(({ next }, wasBehind) => {
      hasJustEnded = wasBehind && next === 'end';
      stage.paused = next !== 'end';
    });
  return !hasJustEnded;
});

setCurrentGame(() => live.visit && { game: GAME_UIS[live.visit.state.view.game], rules: live.visit.houseRules });
onMounted(() => live.open(props.id, loadTable, blunderGate(props.id)));
onBeforeUnmount(live.leave);
</script>

<template>
  <TableShell
    back="/"
    :back-label="t('table.leave')"
    :badge="badge"
    :preview="live.shown?.next === 'automatic' ? undefined : live.shown?.preview"
    :asked="asked"
  >
    <template v-if="live.visit" #actions
      ><UndoButton v-if="hasChoices" :game-id="id" /><GiveUpButton /><AppButton
        look="quiet"
        icon="info"
        :label="t('fairness.details')"
        @click="showDetails"
    /></template>
    <TablePrompt />
    <template #overlay>
      <ResultCard
        v-if="live.shown && isOver(live.shown.prompt)"
        :game-id="id"
        :finish="live.shown.prompt"
        :view="live.shown.view"
      />
      <UnopenedGame v-else-if="live.failure && !live.visit" :game-id="id" :error="live.failure" after-discard="/" />
    </template>
    <template #side>
      <template v-if="isUnderWay">
        <PlayControls />
        <CoachPanel v-if="game && live.visit?.hasCoach" :key="coachKey" :game-id="id" :game="game" />
        <small v-else-if="hasChoices" class="soft">{{
          formatCoachOff(live.visit?.seats.length ?? 0, live.visit?.origin)
        }}</small>
        <StandingOrders />
      </template>
      <FirstTimeTip />
      <AppDialog v-if="showingDetails" :title="t('fairness.title')" @close="showingDetails = false"
        ><SeedDetails :game-id="id" /></AppDialog
    ></template>
  </TableShell>
</template>
