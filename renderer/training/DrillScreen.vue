<script setup lang="ts">
import { computed, onMounted } from 'vue';
import { useRoute } from 'vue-router';
import type { GameId } from '../../engine/core/codes.ts';
import LinePanel from '../analysis/LinePanel.vue';
import { useLines } from '../analysis/lines.ts';
import OutlookKey from '../analysis/OutlookKey.vue';
import ShowMeButton from '../analysis/ShowMeButton.vue';
import { wheelSteps } from '../analysis/wheel.ts';
import { call } from '../app/api.ts';
import { formatError, labels, t } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatRules } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import { setCurrentGame } from '../table/current-game.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import TableCard from '../table/TableCard.vue';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import DrillSessionPanel from './DrillSessionPanel.vue';
import { useDrillSession } from './use-drill-session.ts';

/** Without a game to practise, the screen has today's drills. */
const props = defineProps<{ game?: GameId | '' }>();
const live = useLiveGame();
const { query } = useRoute();
const { drills, place, result, begin, next, loadLines } = useDrillSession();
const stage = useStage();
const lines = useLines();
const onWheel = wheelSteps(lines.back, lines.forward);
const shown = computed(() => stage.view?.game ?? (props.game || undefined));

const marks = computed(() => drills.value?.map(({ isRight }) => isRight ?? null) ?? []);
const size = computed(() => drills.value?.length);
const isDone = computed(() => place.value === size.value);
const asking = computed(() => (result.value || isDone.value ? undefined : live.shown));
const rules = computed(() => live.visit?.houseRules ?? {});
const badge = computed(() => {
  if (!size.value || !shown.value || isDone.value) return undefined;
  return labels(
    t('drills.place', { number: place.value + 1, count: size.value }),
    formatRules(shown.value, rules.value),
  );
});
const score = computed(() => ({ right: marks.value.filter(Boolean).length, count: marks.value.length }));

function start(habit?: string): Promise<void> {
  return begin(props.game ? call('drills.session', { game: props.game, habit }) : call('drills.today'));
}

setCurrentGame(() => shown.value && { game: GAME_UIS[shown.value], rules: rules.value });
onMounted(() => start(typeof query.habit === 'string' ? query.habit : undefined));
useKeys({ ' ': next }, () => Boolean(result.value));
</script>

<template>
  <TableShell
    back="/"
    :back-label="t('drills.leave')"
    :badge="badge"
    :preview="isDone ? undefined : live.shown?.preview"
    :asked="isDone ? undefined : live.shown?.view.mover"
    v-bind="lines.table"
    @wheel="lines.shown && onWheel($event)"
  >
    <TablePrompt v-if="asking && !live.failure" />
    <OutlookKey v-else />
    <template #overlay>
      <TableCard v-if="isDone || live.failure">
        <h2 id="card-title">
          {{ live.failure ? t('table.cannotOpen') : size ? t('drills.score', score) : t('drills.noneTitle') }}
        </h2>
        <p class="soft">
          {{ live.failure ? formatError(live.failure) : t(size ? 'drills.doneText' : 'drills.noneText') }}
        </p>
        <template #actions>
          <AppButton v-if="game" look="main" icon="play" :to="`/new/${game}`">{{ t('drills.play') }}</AppButton>
          <AppButton :look="game ? undefined : 'main'" to="/">{{ t('result.home') }}</AppButton>
          <AppButton v-if="size" @click="start()">{{ t('drills.more') }}</AppButton>
        </template>
      </TableCard>
    </template>
    <template #side>
      <LinePanel v-if="lines.shown" :shown="lines.shown" :reason="result?.options.reason" />
      <DrillSessionPanel
        v-if="size && shown"
        v-show="!lines.shown"
        :game="shown"
        :marks="marks"
        :place="place"
        :result="result"
        @next="next"
      >
        <ShowMeButton :load="loadLines" />
      </DrillSessionPanel>
    </template>
  </TableShell>
</template>
