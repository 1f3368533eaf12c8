<script setup lang="ts">
// A row shows one game, or one match with a link to each of its games.
import { computed } from 'vue';
import type { ListedGame, Match } from '../../electron/contract/index.ts';
import { dateTime, labels, t } from '../app/i18n.ts';
import GameArt from '../games/GameArt.vue';
import { formatLength, formatMarks, formatMatch, formatPlayers, formatStatus } from './format.ts';
import RowFigures from './RowFigures.vue';

const props = defineProps<{ game: ListedGame; profileId?: number }>();
defineEmits<{ open: [gameId: number] }>();

const details = computed(() => {
  const { game, match, seats, playedAt } = props.game;
  return labels(
    t(`game.${game}.name`),
    match ? formatMatch(match, seats) : formatLength(props.game),
    dateTime(playedAt),
  );
});

function formatMatchGame(played: Match['games'][number], index: number): string {
  return t('match.gameResult', { number: index + 1, result: formatStatus({ ...props.game, ...played }) });
}
</script>

<template>
  <RouterLink :to="`/games/${game.id}`" class="row whole" :data-game="game.id" @click="$emit('open', game.id)">
    <GameArt :game="game.game" class="thumb" />
    <span class="grow lines">
      <span class="row wrap title">
        <strong class="clip">{{ formatPlayers(game) }}</strong>
        <span v-for="mark in formatMarks(game, game.match)" :key="mark" class="tag soft clip">{{ mark }}</span>
      </span>
      <small class="soft">{{ details }}</small>
    </span>
    <RowFigures :game="game" :profile-id="profileId" />
  </RouterLink>
  <p v-if="game.match" class="row wrap games">
    <RouterLink
      v-for="(played, index) in game.match.games"
      :key="played.id"
      :to="`/games/${played.id}`"
      class="link clip"
      :data-game="played.id"
      @click="$emit('open', played.id)"
      >{{ formatMatchGame(played, index) }}</RouterLink
    >
  </p>
</template>

<style scoped>
.whole {
  padding: 0.5em;
  border-radius: 0.5em;
}

.whole:hover {
  background: var(--page);
}

.thumb {
  flex: none;
  width: 3.6em;
  height: 2.7em;
  border-radius: 0.4em;
}

.lines {
  display: grid;
}

.title {
  gap: 0 0.5em;
  min-width: 0;
}

.tag {
  max-width: 14em;
  padding-inline: 0.6em;
  border-radius: 1em;
  background: var(--surface-sunk);
  font-size: max(11px, 0.78em);
  font-weight: 600;
}

.games {
  gap: 0 1.2em;
  padding: 0 0 0.4em 5.4em;
  font-size: 0.87em;
}

.games a {
  max-width: 18em;
  padding-block: 0.25em;
}

@container (width < 38em) {
  .thumb {
    display: none;
  }

  .games {
    padding-left: 0.6em;
  }
}
</style>
