<script setup lang="ts">
import { computed, watch } from 'vue';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import GameArt from '../games/GameArt.vue';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import UnfinishedGames from '../history/UnfinishedGames.vue';
import { useToday } from '../training/calendar.ts';
import DrillsCard from '../training/DrillsCard.vue';
import TodayCard from '../training/TodayCard.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import ChallengeButton from './ChallengeButton.vue';
import GameTile from './GameTile.vue';
import { useHome } from './home.ts';

const CLASSICS = GAME_IDS.filter((game) => GAME_UIS[game].isClassic);
const OWN_GAMES = GAME_IDS.filter((game) => !GAME_UIS[game].isClassic);

const profiles = useProfiles();
const store = useHome();
const home = computed(() => store.shown);
const refresh = (): Promise<void> => store.load();
watch([useToday(), () => profiles.current?.id], refresh);
</script>

<template>
  <PageShell v-if="profiles.current" :title="t('home.greeting', { name: profileName(profiles.current) })">
    <template #actions><ChallengeButton :profile-id="profiles.current.id" /></template>
    <template v-if="home">
      <UnfinishedGames :games="home.unfinished" @discarded="refresh" />
      <div class="columns agenda">
        <TodayCard :profile-id="profiles.current.id" :today="home.today" @outdated="refresh" />
        <DrillsCard :due="home.drills" />
      </div>
    </template>
    <ul class="columns tiles">
      <li v-for="game in OWN_GAMES" :key="game"><GameTile :game="game" /></li>
    </ul>
    <section class="stack classics" aria-labelledby="classics">
      <h2 id="classics">{{ t('home.classics') }}</h2>
      <ul>
        <li v-for="game in CLASSICS" :key="game"><GameTile :game="game" small /></li>
      </ul>
    </section>
  </PageShell>

  <PageShell v-else :title="t('home.welcome')" :subtitle="t('app.tagline')">
    <div class="panel welcome">
      <div class="gallery">
        <GameArt v-for="game in GAME_IDS" :key="game" :game="game" :class="{ classic: CLASSICS.includes(game) }" />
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
  gap: 1em;
}

.agenda > .panel {
  padding: 0.7em 1em;
}

.tiles {
  flex: 1;
  gap: 1em;
  max-height: max(22em, 40vh);
}

.classics {
  gap: 0.5em;
}

.classics ul {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17em, 1fr));
  gap: 1em;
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

.gallery > .classic {
  grid-column: span 2;
}

.form {
  flex: 1 1 27em;
  justify-content: center;
  padding: 1.5em 2.2em;
}
</style>
