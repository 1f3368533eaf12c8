<script setup lang="ts">
// This table asks a run of drills or the positions of a lesson, and shows the coach's view of each answer.
import { computed } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import LinePanel from '../analysis/LinePanel.vue';
import { useLines } from '../analysis/lines.ts';
import OutlookKey from '../analysis/OutlookKey.vue';
import ShowMeButton from '../analysis/ShowMeButton.vue';
import { wheelSteps } from '../analysis/wheel.ts';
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
import QuestionPanel from './QuestionPanel.vue';
import type { Questions } from './use-questions.ts';

const props = defineProps<{ questions: Questions; game?: GameId; back: string; backLabel: string; badge?: string }>();
const { all, place, result, next } = props.questions;
const live = useLiveGame();
const stage = useStage();
const lines = useLines();
const onWheel = wheelSteps(lines.back, lines.forward);
const shown = computed(() => stage.view?.game ?? props.game);

const marks = computed(() => all.value?.map(({ isRight }) => isRight ?? null) ?? []);
const isDone = computed(() => place.value === all.value?.length);
const asking = computed(() => (result.value || isDone.value ? undefined : live.shown));
const rules = computed(() => live.visit?.houseRules ?? {});
const fullBadge = computed(() =>
  marks.value.length > 0 && shown.value && !isDone.value
    ? labels(props.badge, formatRules(shown.value, rules.value))
    : undefined,
);
const title = computed(() => {
  const [right, count] = [marks.value.filter(Boolean).length, marks.value.length];
  return count > 0 ? t('drills.score', { right, count }) : t('drills.noneTitle');
});

setCurrentGame(() => shown.value && { game: GAME_UIS[shown.value], rules: rules.value });
useKeys({ ' ': next }, () => Boolean(result.value));
</script>

<template>
  <TableShell
    :back="back"
    :back-label="backLabel"
    :badge="fullBadge"
    :preview="isDone ? undefined : live.shown?.preview"
    :asked="isDone ? undefined : live.shown?.view.mover"
    v-bind="lines.table"
    @wheel="lines.shown && onWheel($event)"
  >
    <TablePrompt v-if="asking && !live.failure" />
    <OutlookKey v-else />
    <template #overlay>
      <TableCard v-if="live.failure">
        <h2 id="card-title">{{ t('table.cannotOpen') }}</h2>
        <p class="soft">{{ formatError(live.failure) }}</p>
        <template #actions>
          <AppButton look="main" :to="back">{{ backLabel }}</AppButton>
        </template>
      </TableCard>
      <TableCard v-else-if="isDone">
        <h2 id="card-title">{{ title }}</h2>
        <slot name="done" />
        <template #actions><slot name="actions" /></template>
      </TableCard>
    </template>
    <template #side>
      <LinePanel v-if="lines.shown" :shown="lines.shown" :reason="result?.options.reason" />
      <QuestionPanel
        v-if="all?.length && shown"
        v-show="!lines.shown"
        :game="shown"
        :marks="marks"
        :place="place"
        :result="result"
        @next="next"
      >
        <template #about><slot name="about" /></template>
        <ShowMeButton v-if="!isDone" :load="all[place].lines" />
      </QuestionPanel>
    </template>
  </TableShell>
</template>
