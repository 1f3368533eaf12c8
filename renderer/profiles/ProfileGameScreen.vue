<script setup lang="ts">
// This screen shows one profile's rating, habits, records and rivals in one game.
import { computed } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useRemembered } from '../app/navigation.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import { STANDARD_RULES } from '../games/format-rules.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import PageShell from '../ui/controls/PageShell.vue';
import BeatenMarks from './BeatenMarks.vue';
import HabitsPanel from './HabitsPanel.vue';
import { byKind, kindOf } from './kinds.ts';
import RatingPanel from './RatingPanel.vue';
import RivalryList from './RivalryList.vue';
import TotalsGrid from './TotalsGrid.vue';
import { useRatings } from './use-ratings.ts';

const props = defineProps<{ profileId: number; game: GameId }>();
const profiles = useProfiles();
const statistics = useQuery(() => call('profiles.statistics', { profileId: props.profileId }));
const ratings = useRatings(props.profileId);

const kinds = computed(() =>
  (statistics.value ?? [])
    .filter(({ game }) => game === props.game)
    .sort(byKind)
    .map(({ rules }) => rules),
);
const picked = useRemembered('rules', STANDARD_RULES);
const rules = computed(() => (kinds.value.includes(picked.value) ? picked.value : kinds.value.at(0)));
const isShown = (entry: { game: GameId; rules: string }): boolean =>
  entry.game === props.game && entry.rules === rules.value;
const totals = computed(() => statistics.value?.find(isShown));
const rating = computed(() => ratings.value?.known.find(isShown));
</script>

<template>
  <PageShell :title="t(`game.${game}.name`)" :subtitle="profiles.byId(profileId)?.name">
    <template #actions>
      <AppButton icon="back" :to="`/profiles/${profileId}`">{{ t('profile.back') }}</AppButton>
      <AppButton look="main" icon="play" :to="`/new/${game}`">{{ t('nav.play') }}</AppButton>
    </template>
    <template v-if="rules">
      <BeatenMarks :profile-id="profileId" :game="game" />
      <ChoiceGroup
        v-if="kinds.some((kind) => kind !== STANDARD_RULES)"
        :model-value="rules"
        :label="t('profile.kind')"
        :options="kinds.map((value) => ({ value, label: kindOf({ game, rules: value }).label }))"
        @update:model-value="picked = $event"
      />
      <p v-if="ratings?.awaited.some(isShown)" class="soft">{{ t(rating ? 'rating.mayChange' : 'rating.awaited') }}</p>
      <RatingPanel v-if="rating" :rating="rating" />
      <TotalsGrid v-if="totals" :totals="totals" />
      <div class="columns">
        <HabitsPanel :key="rules" :profile-id="profileId" :game="game" :rules="rules" />
        <section v-if="totals?.rivalries.length" class="panel stack">
          <h2>{{ t('profile.rivalries') }}</h2>
          <RivalryList :rivalries="totals.rivalries" />
        </section>
      </div>
    </template>
    <EmptyState
      v-else-if="statistics && ratings"
      class="panel"
      :title="t('profile.unplayedTitle')"
      :text="t('profile.unplayedText')"
    />
  </PageShell>
</template>
