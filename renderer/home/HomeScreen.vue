<script setup lang="ts">
import { computed, watch } from 'vue';
import { useProfiles } from '../app/profiles.ts';
import GameArt from '../games/GameArt.vue';
import { GAME_IDS } from '../games/index.ts';
import UnfinishedGames from '../history/UnfinishedGames.vue';
import { useToday } from '../training/calendar.ts';
import DrillsCard from '../training/DrillsCard.vue';
import TodayCard from '../training/TodayCard.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import ChallengeButton from './ChallengeButton.vue';
import { useHome } from './home.ts';

const profiles = useProfiles();
const store = useHome();
const home = computed(() => store.shown);
const refresh = (): Promise<void> => store.load();
watch([useToday(), () => profiles.current?.id], refresh);
</script>

<template>
  <PageShell v-if="profiles.current" :title="t('home.greeting', { name: profiles.current.name })">
    <template #actions><ChallengeButton :profile-id="profiles.current.id" /></template>
    <template v-if="home">
      <UnfinishedGames :games="home.unfinished" @discarded="refresh" />
      <div class="columns agenda">
        <TodayCard :profile-id="profiles.current.id" :today="home.today" @outdated="refresh" />
        <DrillsCard :profile-id="profiles.current.id" :due="home.drills" />
      </div>
    </template>
    <ul class="tiles">
      <li v-for="game in GAME_IDS" :key="game">
        <RouterLink
          :to="`/new/${game}`"
          class="panel tile"
          :aria-labelledby="`${game}-name`"
          :aria-describedby="`${game}-pitch`"
        >
          <GameArt :game="game" class="art" />
          <div class="stack words">
            <h2 :id="`${game}-name`">{{ t(`game.${game}.name`) }}</h2>
            <p :id="`${game}-pitch`" class="soft">{{ t(`game.${game}.pitch`) }}</p>
            <p class="label">{{ t(`game.${game}.facts`) }}</p>
          </div>
        </RouterLink>
      </li>
    </ul>
  </PageShell>

  <PageShell v-else :title="t('home.welcome')" :subtitle="t('app.tagline')">
    <div class="panel welcome">
      <div class="gallery">
        <GameArt v-for="game in GAME_IDS" :key="game" :game="game" />
      </div>
      <div class="stack form">
        <h2>{{ t('home.whoPlays') }}</h2>
        <ProfileForm :action="t('home.start')" :save="profiles.create" />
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
  display: grid;
  flex: 1;
  grid-auto-rows: 1fr auto;
  grid-template-columns: repeat(auto-fit, minmax(12.5em, 1fr));
  gap: 1em;
  max-height: max(36em, 64vh);
}

/* The tiles share their two rows, so the pictures end level however the words wrap. */
li,
.tile {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  gap: 0;
}

.tile {
  padding: 0;
  overflow: hidden;
  box-shadow: 0 0.3em 1em var(--shadow);
  transition: transform 0.18s var(--ease-out);
}

.tile:hover {
  transform: translateY(-0.3em);
}

.art {
  min-height: 6em;
  border-bottom: 3px solid var(--brass);
}

.words {
  gap: 0.4em;
  padding: 0.9em 1em;
}

.words .label {
  margin-top: auto;
  color: var(--accent);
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
  grid-template: 1fr 1fr / 1fr 1fr;
  gap: 2px;
  background: var(--brass);
}

.form {
  flex: 1 1 27em;
  justify-content: center;
  padding: 1.5em 2.2em;
}
</style>
