<script setup lang="ts">
import { computed } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { labelled } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { STANDARD_RULES } from '../games/format-rules.ts';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import HistoryPanel from '../history/HistoryPanel.vue';
import DailyCalendar from '../training/DailyCalendar.vue';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import PageShell from '../ui/controls/PageShell.vue';
import FacesPanel from './FacesPanel.vue';
import ImprovementPanels from './ImprovementPanels.vue';
import { byKind, kindOf } from './kinds.ts';
import ProfileActions from './ProfileActions.vue';
import ResultsChart from './ResultsChart.vue';
import RivalryList from './RivalryList.vue';
import TotalsGrid from './TotalsGrid.vue';

const props = defineProps<{ id: number }>();
const profiles = useProfiles();
const { boot } = useSettings();
const profile = computed(() => profiles.byId(props.id));
const statistics = useQuery(() => call('profiles.statistics', { profileId: props.id }));

const picked = useRemembered<GameId | undefined>('game', undefined);
const game = computed({
  get: () => picked.value ?? statistics.value?.toSorted((a, b) => b.played - a.played).at(0)?.game ?? GAME_IDS[0],
  set: (value) => (picked.value = value),
});
const variants = computed(() => statistics.value?.filter((entry) => entry.game === game.value).sort(byKind) ?? []);
const pickedRules = useRemembered('rules', STANDARD_RULES);
const totals = computed(() => variants.value.find(({ rules }) => rules === pickedRules.value) ?? variants.value.at(0));
const kind = computed(() => totals.value && kindOf(totals.value));
</script>

<template>
  <PageShell
    v-if="profile"
    :title="profile.name"
    :subtitle="profile.gender ? t(`gender.${profile.gender}`) : undefined"
  >
    <template #picture><PlayerAvatar :name="profile.name" :colour="profile.colour" class="portrait" /></template>
    <template #actions><ProfileActions :profile="profile" /></template>
    <ChoiceGroup
      v-model="game"
      :label="t('profile.statisticsFor')"
      :options="labelled(GAME_IDS, 'game.', '.name')"
      hide-label
    />
    <template v-if="totals">
      <ChoiceGroup
        v-if="variants.some(({ rules }) => rules !== STANDARD_RULES)"
        :model-value="totals.rules"
        :label="t('profile.kind')"
        :options="variants.map((entry) => ({ value: entry.rules, label: kindOf(entry).label }))"
        @update:model-value="pickedRules = $event"
      />
      <TotalsGrid :totals="totals" />
      <ImprovementPanels
        v-if="boot.games[game].hasChoices && kind?.seats === 2 && kind.rules !== 'house'"
        :key="game + totals.rules"
        :quick="kind.rules === 'quick'"
        :profile-id="id"
        :game="game"
      />
      <div v-if="totals.played > 0" class="columns">
        <section class="panel stack">
          <div>
            <h2>{{ t('profile.overTime') }}</h2>
            <p class="soft">{{ t('profile.lastGames', totals.recent.length) }}</p>
          </div>
          <ResultsChart :results="totals.recent" />
        </section>
        <section class="panel stack">
          <h2>{{ t('profile.rivalries') }}</h2>
          <RivalryList :rivalries="totals.rivalries" />
        </section>
      </div>
      <FacesPanel v-if="GAME_UIS[game].hasDice" :profile-id="id" />
    </template>
    <EmptyState
      v-else-if="statistics"
      class="panel"
      :title="t('profile.unplayedTitle')"
      :text="t('profile.unplayedText')"
    >
      <AppButton look="main" :to="`/new/${game}`">{{ t('setup.start') }}</AppButton>
    </EmptyState>
    <DailyCalendar :profile-id="id" />
    <HistoryPanel :profile-id="id" :rivalries="statistics?.flatMap((entry) => entry.rivalries)" />
  </PageShell>
  <PageShell v-else :title="t('nav.profiles')">
    <EmptyState class="panel" :title="t('fault.noProfile')" :text="t('profile.noneText')" />
  </PageShell>
</template>

<style scoped>
.portrait {
  font-size: 2em;
}
</style>
