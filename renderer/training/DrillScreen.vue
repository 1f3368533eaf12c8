<script setup lang="ts">
import { computed, onMounted } from 'vue';
import { useRoute } from 'vue-router';
import type { GameId } from '../../engine/core/codes.ts';
import GradedCard from '../analysis/GradedCard.vue';
import { t, wordError } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { wordRules } from '../games/format-rules.ts';
import { ROOMS } from '../games/index.ts';
import { useMatch } from '../table/live-game.ts';
import { putInForce } from '../table/rules-in-force.ts';
import TableCard from '../table/TableCard.vue';
import TablePrompt from '../table/TablePrompt.vue';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import { wordResult } from './drill-words.ts';
import SittingPanel from './DrillSessionPanel.vue';
import { useSitting } from './use-drill-session.ts';

const props = defineProps<{ profileId: number; game: GameId }>();
const match = useMatch();
const { habit } = useRoute().query;
const { size, place, results, begin, next } = useSitting({ profileId: props.profileId, game: props.game });

const result = computed(() => results.value.at(place.value));
const isDone = computed(() => place.value === size.value);
const asking = computed(() => (result.value || isDone.value ? undefined : match.shown));
const badge = computed(() => {
  if (!size.value || isDone.value) return undefined;
  const rules = wordRules(props.game, match.visit?.houseRules ?? {});
  return [t('drills.place', { number: place.value + 1, count: size.value }), rules].filter(Boolean).join(' · ');
});
const score = computed(() => ({ right: results.value.filter(({ isRight }) => isRight).length, count: size.value }));

putInForce(() => ({ game: ROOMS[props.game], rules: match.visit?.houseRules ?? {} }));
onMounted(() => begin(typeof habit === 'string' ? habit : undefined));
useKeys({ ' ': next }, () => Boolean(result.value));
</script>

<template>
  <TableShell
    back="/"
    :back-label="$t('drills.leave')"
    :badge="badge"
    :preview="asking?.preview"
    :asked="asking?.view.mover"
  >
    <GradedCard v-if="result" :game="game" :choice="result.choice" :title="wordResult(result)">
      <AppButton look="main" shortcut="Space" @click="next">{{ $t('drills.next') }}</AppButton>
    </GradedCard>
    <TablePrompt v-else-if="asking && !match.failure" />
    <template #overlay>
      <TableCard v-if="isDone || match.failure">
        <h2 id="card-title">
          {{ match.failure ? $t('table.cannotOpen') : size ? $t('drills.score', score) : $t('drills.noneTitle') }}
        </h2>
        <p class="soft">
          {{ match.failure ? wordError(match.failure) : $t(size ? 'drills.doneText' : 'drills.noneText') }}
        </p>
        <template #actions>
          <AppButton look="main" icon="play" :to="`/new/${game}`">{{ $t('drills.play') }}</AppButton>
          <AppButton v-if="size" @click="begin()">{{ $t('drills.more') }}</AppButton>
          <AppButton to="/">{{ $t('result.home') }}</AppButton>
        </template>
      </TableCard>
    </template>
    <template #side><SittingPanel v-if="size" :game="game" :size="size" :place="place" :results="results" /></template>
  </TableShell>
</template>
