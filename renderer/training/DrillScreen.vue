<script setup lang="ts">
import { computed, onMounted } from 'vue';
import { useRoute } from 'vue-router';
import type { GameId } from '../../engine/core/codes.ts';
import { formatError, labels, t } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatRules } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';
import { setCurrentGame } from '../table/current-game.ts';
import { useLiveGame } from '../table/live-game.ts';
import TableCard from '../table/TableCard.vue';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import DrillSessionPanel from './DrillSessionPanel.vue';
import { useDrillSession } from './use-drill-session.ts';

const props = defineProps<{ game: GameId }>();
const live = useLiveGame();
const { habit } = useRoute().query;
const { size, place, results, begin, next } = useDrillSession({ game: props.game });

const result = computed(() => results.value.at(place.value));
const isDone = computed(() => place.value === size.value);
const asking = computed(() => (result.value || isDone.value ? undefined : live.shown));
const badge = computed(() => {
  if (!size.value || isDone.value) return undefined;
  const rules = formatRules(props.game, live.visit?.houseRules ?? {});
  return labels(t('drills.place', { number: place.value + 1, count: size.value }), rules);
});
const score = computed(() => ({
  right: results.value.filter(({ isRight }) => isRight).length,
  count: size.value ?? 0,
}));

setCurrentGame(() => ({ game: GAME_UIS[props.game], rules: live.visit?.houseRules ?? {} }));
onMounted(() => begin(typeof habit === 'string' ? habit : undefined));
useKeys({ ' ': next }, () => Boolean(result.value));
</script>

<template>
  <TableShell
    back="/"
    :back-label="t('drills.leave')"
    :badge="badge"
    :preview="isDone ? undefined : live.shown?.preview"
    :asked="isDone ? undefined : live.shown?.view.mover"
  >
    <TablePrompt v-if="asking && !live.failure" />
    <template #overlay>
      <TableCard v-if="isDone || live.failure">
        <h2 id="card-title">
          {{ live.failure ? t('table.cannotOpen') : size ? t('drills.score', score) : t('drills.noneTitle') }}
        </h2>
        <p class="soft">
          {{ live.failure ? formatError(live.failure) : t(size ? 'drills.doneText' : 'drills.noneText') }}
        </p>
        <template #actions>
          <AppButton look="main" icon="play" :to="`/new/${game}`">{{ t('drills.play') }}</AppButton>
          <AppButton v-if="size" @click="begin()">{{ t('drills.more') }}</AppButton>
          <AppButton to="/">{{ t('result.home') }}</AppButton>
        </template>
      </TableCard>
    </template>
    <template #side
      ><DrillSessionPanel v-if="size" :game="game" :size="size" :place="place" :results="results" @next="next"
    /></template>
  </TableShell>
</template>
