<script setup lang="ts">
import { computed, watch } from 'vue';
import { call } from '../app/api.ts';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import GameArt from '../games/GameArt.vue';
import { GAME_IDS } from '../games/index.ts';
import { useToday } from '../training/calendar.ts';
import DrillsCard from '../training/DrillsCard.vue';
import TodayCard from '../training/TodayCard.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import AgainButton from './AgainButton.vue';
import ChallengeButton from './ChallengeButton.vue';
import GameTile from './GameTile.vue';
import { useHome } from './home.ts';
import LeadCard from './LeadCard.vue';
import UnfinishedGames from './UnfinishedGames.vue';

const profiles = useProfiles();
const store = useHome();
const home = computed(() => store.shown);
const games = computed(() => [...new Set([...(home.value?.played ?? []), ...GAME_IDS])]);
const refresh = (): Promise<void> => store.load();

async function skipHarbour(): Promise<void> {
  if (home.value?.harbour) await call('voyage.skip', { harbour: home.value.harbour.id });
  await refresh();
}

watch([useToday(), () => profiles.current?.id], refresh);
</script>

<template>
  <PageShell v-if="profiles.current" :title="t('home.greeting', { name: profileName(profiles.current) })">
    <template #actions><ChallengeButton :profile="profiles.current" /></template>
    <div v-if="home" class="agenda">
      <LeadCard
        :unfinished="home.unfinished.at(0)"
        :last="home.lastPlayed"
        :suggested="games[0]"
        :harbour="home.harbour"
        :skip="skipHarbour"
        ><UnfinishedGames v-if="home.unfinished.length > 1" :games="home.unfinished.slice(1)"
      /></LeadCard>
      <TodayCard :profile-id="profiles.current.id" :today="home.today" @outdated="refresh" />
      <DrillsCard :results="home.drills" />
    </div>
    <ul class="tiles">
      <GameTile v-for="game in games" :key="game" :game="game" :ratings="home?.ratings">
        <template v-if="home?.lastPlayed?.game === game && (home.unfinished.length > 0 || home.harbour)" #default>
          <AgainButton :game="home.lastPlayed" small />
        </template>
      </GameTile>
    </ul>
  </PageShell>

  <PageShell v-else :title="t('home.welcome')" :subtitle="t('app.tagline')">
    <div class="panel welcome">
      <div class="gallery">
        <GameArt v-for="game in GAME_IDS" :key="game" :game="game" />
      </div>
      <div class="stack form">
        <h2>{{ t('home.whoPlays') }}</h2>
        <ProfileForm :action="t('home.start')" :save="profiles.create" name-only />
        <p class="soft">{{ t('home.private') }}</p>
      </div>
    </div>
  </PageShell>
</template>

<style scoped>
.agenda {
  display: grid;
  flex: 5 1 auto;
  grid-template: 1fr 1fr / minmax(0, 1.75fr) minmax(0, 1fr);
  gap: 1em;
  max-height: 36em;
}

.agenda > :first-child {
  grid-row: span 2;
}

.tiles {
  display: grid;
  flex: 4 1 auto;
  grid-auto-rows: minmax(3.2em, 1fr) auto;
  grid-template-columns: repeat(auto-fit, minmax(10em, 1fr));
  gap: 1em;
  max-height: 22em;
}

@media (width < 860px) {
  .agenda {
    grid-template: none / minmax(0, 1fr);
  }

  .agenda,
  .tiles {
    max-height: none;
  }
}

.welcome {
  display: flex;
  flex: 1;
  flex-wrap: wrap-reverse;
  max-height: max(42em, 70vh);
  padding: 0;
  overflow: hidden;
  box-shadow: 0 0.3em 1em var(--shadow);
}

.gallery {
  display: grid;
  flex: 3 1 20em;
  grid-template: 3fr 2fr / repeat(6, 1fr);
  gap: 2px;
  background: var(--brass);
}

.gallery > * {
  grid-column: span 3;
}

.gallery > :nth-child(n + 3) {
  grid-column: span 2;
}

.form {
  flex: 1 1 27em;
  justify-content: center;
  padding: 1.5em 2.2em;
}
</style>
