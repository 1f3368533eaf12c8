<script setup lang="ts">
import type { GameSummary } from '../../electron/contract/index.ts';
import { labels, t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import GameArt from '../games/GameArt.vue';
import AppButton from '../ui/controls/AppButton.vue';
import { abandonMatch, discard } from './discard.ts';
import { formatLength, formatMatch, formatOrigin, formatPlayers } from './format.ts';

defineProps<{ games: GameSummary[] }>();
const emit = defineEmits<{ discarded: [] }>();

function formatGame(summary: GameSummary): string {
  const { game, rules, match, seats } = summary;
  const kind = [formatOrigin(summary), t(`game.${game}.name`), formatRulesKey(game, rules)];
  return labels(...kind, match ? formatMatch(match, seats) : formatLength(summary));
}

async function remove(game: GameSummary): Promise<void> {
  if (await (game.status === 'finished' ? abandonMatch : discard)(game)) emit('discarded');
}
</script>

<template>
  <section v-if="games.length > 0" class="stack" aria-labelledby="unfinished">
    <h2 id="unfinished">{{ t('home.unfinished') }}</h2>
    <ul>
      <li v-for="game in games" :key="game.id" class="panel row">
        <RouterLink :to="`/table/${game.id}`" class="row grow">
          <GameArt :game="game.game" class="thumb" />
          <span class="grow lines">
            <span class="unseen">{{ t('home.continue') }}</span>
            <strong class="clip">{{ formatPlayers(game) }}</strong>
            <small class="soft">{{ formatGame(game) }}</small>
          </span>
        </RouterLink>
        <AppButton
          look="quiet"
          icon="bin"
          :label="t('home.discardNamed', { players: formatPlayers(game) })"
          @click="remove(game)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  gap: 0.5em;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(22em, 1fr));
  gap: 0.6em 1.3em;
  max-height: 9.4em;
  overflow-y: auto;
}

li {
  gap: 0.2em;
  padding: 0.4em;
}

li:hover {
  border-color: var(--line-strong);
}

a {
  position: relative;
  border-radius: 0.4em;
}

.thumb {
  flex: none;
  width: 3em;
  height: 3em;
  border-radius: 0.4em;
}

.lines {
  display: grid;
}
</style>
