<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router';
import { wordCoachOff } from '../analysis/coach-off.ts';
import SeedDetails from '../analysis/SeedDetails.vue';
import { t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { wordRules } from '../games/format-rules.ts';
import { loadTable, ROOMS } from '../games/index.ts';
import UnopenedGame from '../history/UnopenedGame.vue';
import { isChoice, isOver } from '../table/kinds.ts';
import { useMatch } from '../table/live-game.ts';
import { putInForce } from '../table/rules-in-force.ts';
import { useStage } from '../table/stage.ts';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import { blunderGate } from './blunder-gate.ts';
import CoachPanel from './CoachPanel.vue';
import FirstTimeTip from './FirstTimeTip.vue';
import GiveUpButton from './GiveUpButton.vue';
import PlayControls from './PlayControls.vue';
import ResultCard from './ResultCard.vue';
import StandingOrders from './StandingOrders.vue';
import UndoButton from './UndoButton.vue';

const props = defineProps<{ id: number }>();
const match = useMatch();
const stage = useStage();
const settings = useSettings();

const game = computed(() => match.visit?.state.view.game);
const hasChoices = computed(() => game.value && settings.boot.games[game.value].hasChoices);
const badge = computed(() =>
  [
    match.visit && match.visit.origin !== 'played' && t(`origin.${match.visit.origin}`),
    game.value && wordRules(game.value, match.visit?.houseRules ?? {}),
  ]
    .filter(Boolean)
    .join(' · '),
);
/** What the coach told one player must not be left for the next, so its panel starts afresh under the cover. */
const coachKey = computed(() => (match.reached?.next === 'uncover' ? 'covered' : 'open'));
const showingDetails = ref(false);
const prompt = computed(() => match.shown?.prompt);
const asked = computed(() => (prompt.value && isChoice(prompt.value) ? prompt.value.seat : undefined));

/** They have the seed once the game is over, so they too wait for the screen. */
function showDetails(): Promise<void> {
  return match.whenShown(() => {
    showingDetails.value = true;
    return until(showingDetails).toBe(false);
  });
}

// A game that is left can be continued. If it has in fact ended, its result is shown instead.
onBeforeRouteLeave(async ({ path }) => {
  let hasJustEnded = false;
  if (path === '/')
    await match.whenShown(({ next }, wasBehind) => {
      hasJustEnded = wasBehind && next === 'end';
      stage.paused = next !== 'end';
    });
  return !hasJustEnded;
});

putInForce(() => match.visit && { game: ROOMS[match.visit.state.view.game], rules: match.visit.houseRules });
onMounted(() => match.open(props.id, loadTable, blunderGate(props.id)));
onBeforeUnmount(match.leave);
</script>

<template>
  <TableShell
    back="/"
    :back-label="$t('table.leave')"
    :badge="badge"
    :preview="match.shown?.next === 'automatic' ? undefined : match.shown?.preview"
    :asked="asked"
  >
    <template v-if="match.visit" #actions
      ><UndoButton v-if="hasChoices" :game-id="id" /><GiveUpButton /><AppButton
        look="quiet"
        icon="info"
        :label="$t('fairness.details')"
        @click="showDetails"
    /></template>
    <TablePrompt />
    <template #overlay>
      <ResultCard
        v-if="match.shown && isOver(match.shown.prompt)"
        :game-id="id"
        :finish="match.shown.prompt"
        :view="match.shown.view"
      />
      <UnopenedGame v-else-if="match.failure && !match.visit" :game-id="id" :error="match.failure" after-discard="/" />
    </template>
    <template #side
      ><PlayControls v-if="!match.failure || match.visit" />
      <CoachPanel v-if="game && match.visit?.hasCoach" :key="coachKey" :game-id="id" :game="game" />
      <small v-else-if="hasChoices" class="soft">{{
        wordCoachOff(match.visit?.seats.length ?? 0, match.visit?.origin)
      }}</small>
      <StandingOrders />
      <FirstTimeTip />
      <AppDialog v-if="showingDetails" :title="$t('fairness.title')" @close="showingDetails = false"
        ><SeedDetails :game-id="id" /></AppDialog
    ></template>
  </TableShell>
</template>
