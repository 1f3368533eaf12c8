<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameId } from '../../engine/definition.ts';
import { call } from '../api.ts';
import HistoryList from '../library/HistoryList.vue';
import { GAMES, labelled } from '../options.ts';
import PlayerAvatar from '../profiles/PlayerAvatar.vue';
import TotalsGrid from '../profiles/TotalsGrid.vue';
import { useProfiles } from '../stores/profiles.ts';
import AppButton from '../ui/AppButton.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import EmptyState from '../ui/EmptyState.vue';
import PageShell from '../ui/PageShell.vue';
import { useQuery } from '../use-query.ts';

const props = defineProps<{ id: number }>();
const profiles = useProfiles();
const profile = computed(() => profiles.byId(props.id));
const statistics = useQuery(() => call('profiles.statistics', { profileId: props.id }));

const picked = ref<GameId>();
const game = computed({
  get: () => picked.value ?? statistics.value?.toSorted((a, b) => b.played - a.played).at(0)?.game ?? GAMES[0],
  set: (value) => (picked.value = value),
});
const totals = computed(() => statistics.value?.find((entry) => entry.game === game.value));
</script>

<template>
  <PageShell v-if="profile" :title="profile.name" :subtitle="$t(`gender.${profile.gender ?? 'notGiven'}`)">
    <template #picture><PlayerAvatar :name="profile.name" :colour="profile.colour" class="portrait" /></template>
    <ChoiceGroup v-model="game" :label="$t('history.game')" :options="labelled(GAMES, 'game.*.name')" hide-label />
    <TotalsGrid v-if="totals" :totals="totals" />
    <EmptyState
      v-else-if="statistics"
      class="panel"
      :title="$t('profile.unplayedTitle')"
      :text="$t('profile.unplayedText')"
    >
      <AppButton look="main" :to="`/new/${game}`">{{ $t('setup.start') }}</AppButton>
    </EmptyState>
    <section class="panel stack">
      <h2>{{ $t('history.title') }}</h2>
      <HistoryList :filter="{ profileId: id }" />
    </section>
  </PageShell>
  <PageShell v-else :title="$t('nav.profiles')">
    <EmptyState class="panel" :title="$t('fault.noProfile')" :text="$t('profile.noneText')" />
  </PageShell>
</template>

<style scoped>
.portrait {
  font-size: 2em;
}
</style>
