<script setup lang="ts">
import { computed, reactive } from 'vue';
import { call } from '../app/api.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import HistoryList from '../history/HistoryList.vue';
import DailyCalendar from '../training/DailyCalendar.vue';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import PageShell from '../ui/controls/PageShell.vue';
import FacesPanel from './FacesPanel.vue';
import GameCard from './GameCard.vue';
import ProfileActions from './ProfileActions.vue';
import { useRatings } from './use-ratings.ts';
import WealthFigure from './WealthFigure.vue';

const props = defineProps<{ id: number }>();
const profiles = useProfiles();
const profile = computed(() => profiles.byId(props.id));
const statistics = useQuery(() => call('profiles.statistics', { profileId: props.id }));
const ratings = useRatings(props.id);
const WEALTH_GAMES = GAME_IDS.filter((game) => GAME_UIS[game].showsWealth);
const LAST_FEW = 5;
const lastGames = reactive({ profileId: props.id, count: LAST_FEW });
</script>

<template>
  <PageShell
    v-if="profile"
    :title="profile.name"
    :subtitle="profile.gender ? t(`gender.${profile.gender}`) : t('profile.noGender')"
  >
    <template #picture><PlayerAvatar :name="profile.name" :colour="profile.colour" class="portrait" /></template>
    <template #actions>
      <WealthFigure v-for="game in WEALTH_GAMES" :key="game" :profile-id="id" :game="game" />
      <div class="row wrap"><ProfileActions :profile="profile" /></div>
    </template>
    <template v-if="statistics && ratings">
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
      <div class="halves">
        <section class="panel stack" aria-labelledby="last-games">
          <h2 id="last-games">{{ t('profile.lastGames') }}</h2>
          <HistoryList :filter="lastGames">
            <RouterLink :to="`/history/${id}`" class="link all">{{ t('profile.allGames') }}</RouterLink>
          </HistoryList>
        </section>
        <DailyCalendar :profile-id="id" />
      </div>
      <FacesPanel :profile-id="id" />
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

.halves {
  display: flex;
  flex-wrap: wrap;
  gap: 1em;
}

.halves > :first-child {
  flex: 3 1 36em;
  gap: 0.4em;
  min-width: 0;
}

.halves > :last-child {
  flex: 1 1 21em;
}

.all {
  align-self: end;
  margin-top: auto;
  padding: 0.2em 0.5em;
}
</style>
