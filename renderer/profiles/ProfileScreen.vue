<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { money } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import { STANDARD_RULES } from '../games/format-rules.ts';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import HistoryPanel from '../history/HistoryPanel.vue';
import { useToday } from '../training/calendar.ts';
import DailyCalendar from '../training/DailyCalendar.vue';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import FoldedSection from '../ui/controls/FoldedSection.vue';
import PageShell from '../ui/controls/PageShell.vue';
import FacesPanel from './FacesPanel.vue';
import GameCard from './GameCard.vue';
import ProfileActions from './ProfileActions.vue';
import { useRatings } from './use-ratings.ts';

const props = defineProps<{ id: number }>();
const profiles = useProfiles();
const today = useToday();
const profile = computed(() => profiles.byId(props.id));
const statistics = useQuery(() => call('profiles.statistics', { profileId: props.id }));
const ratings = useRatings(props.id);
const streak = useQuery(() => (void today.value, call('daily.streak', { profileId: props.id })));
const wealth = computed(() =>
  statistics.value?.filter(({ game, rules }) => GAME_UIS[game]?.showsWealth && rules === STANDARD_RULES),
);
const showsDetails = useRemembered('details', false);
</script>

<template>
  <PageShell
    v-if="profile"
    :title="profile.name"
    :subtitle="profile.gender ? t(`gender.${profile.gender}`) : undefined"
  >
    <template #picture><PlayerAvatar :name="profile.name" :colour="profile.colour" class="portrait" /></template>
    <template #actions><ProfileActions :profile="profile" /></template>
    <template v-if="statistics && ratings && streak">
      <ul class="cards">
        <li v-for="game in GAME_IDS" :key="game">
          <GameCard
            :profile-id="id"
            :game="game"
            :totals="statistics.filter((entry) => entry.game === game)"
            :ratings="ratings.known.filter((entry) => entry.game === game)"
            :is-awaited="ratings.awaited.some((entry) => entry.game === game)"
          />
        </li>
      </ul>
      <dl class="columns figures">
        <div class="panel">
          <dt class="label">{{ t('today.title') }}</dt>
          <dd>
            <strong>{{ t('today.streak', { count: streak.days }) }}</strong>
            <span class="soft">{{ t('today.longest', { count: streak.longest }) }}</span>
          </dd>
        </div>
        <div v-for="{ game, latestBalance, gain } in wealth" :key="game" class="panel">
          <dt class="label">{{ t(`game.${game}.name`) }} · {{ t('statistic.latestBalance') }}</dt>
          <dd>
            <strong>{{ money(latestBalance) }}</strong>
            <span class="soft">{{ t('profile.gain', { amount: gain }) }}</span>
          </dd>
        </div>
      </dl>
      <FoldedSection v-model="showsDetails" :title="t('profile.details')">
        <DailyCalendar :profile-id="id" />
        <FacesPanel :profile-id="id" />
      </FoldedSection>
      <HistoryPanel :profile-id="id" />
    </template>
  </PageShell>
  <PageShell v-else :title="t('nav.profiles')">
    <EmptyState class="panel" :title="t('fault.noProfile')" :text="t('profile.noneText')" />
  </PageShell>
</template>

<style scoped>
.portrait {
  font-size: 2em;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(10.5em, 1fr));
  gap: 1em;
}

dl {
  gap: 1em;
}

dl .panel {
  padding: 0.7em 1em;
}

dd {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.8em;
}

strong {
  font: 620 1.55em var(--font-display);
}
</style>
