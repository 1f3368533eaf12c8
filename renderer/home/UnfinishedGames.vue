<script setup lang="ts">
// This button opens a list of the unfinished games that Home does not lead with.
import { ref } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import { labels } from '../app/i18n.ts';
import GameArt from '../games/GameArt.vue';
import { formatPlayers } from '../history/format.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import DiscardButton from './DiscardButton.vue';
import { formatProgress } from './format.ts';

defineProps<{ games: GameSummary[] }>();
const isOpen = ref(false);
</script>

<template>
  <AppButton look="quiet" icon="pause" @click="isOpen = true">{{
    t('home.moreUnfinished', { count: games.length })
  }}</AppButton>
  <!-- The dialog leaves the felt, whose colours it would otherwise take. -->
  <Teleport to="body">
    <AppDialog v-if="isOpen" :title="t('home.unfinished')" @close="isOpen = false">
      <ul>
        <li v-for="game in games" :key="game.id" class="row">
          <RouterLink :to="`/table/${game.id}`" class="row grow">
            <GameArt :game="game.game" class="thumb" />
            <span class="grow lines">
              <span class="unseen">{{ t('home.continue') }}</span>
              <strong class="clip">{{ formatPlayers(game) }}</strong>
              <small class="soft">{{ labels(t(`game.${game.game}.name`), formatProgress(game)) }}</small>
            </span>
          </RouterLink>
          <DiscardButton :game="game" />
        </li>
      </ul> </AppDialog
  ></Teleport>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}

a {
  position: relative;
  padding: 0.5em;
  border-radius: 0.5em;
}

a:hover {
  background: var(--page);
}

.thumb {
  flex: none;
  width: 4em;
  height: 3em;
  border-radius: 0.4em;
}

.lines {
  display: grid;
}
</style>
