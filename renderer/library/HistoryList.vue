<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { GameSummary, Payload, Result } from '../../electron/contract.ts';
import { call } from '../api.ts';
import GameArt from '../art/GameArt.vue';
import { dateTime, t } from '../i18n.ts';
import AppButton from '../ui/AppButton.vue';
import AppIcon from '../ui/AppIcon.vue';
import EmptyState from '../ui/EmptyState.vue';
import { useQuery } from '../use-query.ts';
import { wordLength, wordMarks, wordPlayers, wordStatus } from './summary-words.ts';

const props = defineProps<{ filter: Payload<'games.history'> }>();

const firstPage = useQuery(() => call('games.history', { ...props.filter }));
const page = shallowRef<Result<'games.history'>>();
watch(firstPage, (first) => (page.value = first));

async function showMore(): Promise<void> {
  const shown = page.value;
  const next = await call('games.history', { ...props.filter, before: shown?.games.at(-1)?.id });
  if (shown && page.value === shown) page.value = { games: [...shown.games, ...next.games], more: next.more };
}

function verdict(game: GameSummary): { text: string; outcome?: string } {
  const own = game.seats.find((seat) => seat.profileId === props.filter.profileId);
  return own ? { text: t(`outcome.${own.outcome}`), outcome: own.outcome } : { text: wordStatus(game) };
}
</script>

<template>
  <ul v-if="page?.games.length" :aria-label="$t('history.title')">
    <li v-for="game in page.games" :key="game.id">
      <RouterLink :to="`/games/${game.id}`" class="row">
        <GameArt :game="game.game" class="thumb" />
        <span class="grow lines">
          <strong class="clip">{{ wordPlayers(game) }}</strong>
          <small class="soft clip">
            {{ $t(`game.${game.game}.name`) }} · {{ wordLength(game) }} · {{ dateTime(game.playedAt) }}
          </small>
        </span>
        <span v-for="mark in wordMarks(game)" :key="mark" class="tag soft clip">{{ mark }}</span>
        <span :class="['tag clip', verdict(game).outcome]">{{ verdict(game).text }}</span>
        <AppIcon name="forward" class="soft" />
      </RouterLink>
    </li>
  </ul>
  <EmptyState v-else-if="page" :title="$t('history.noneTitle')" :text="$t('history.noneText')" />
  <AppButton v-if="page?.more" @click="showMore">{{ $t('history.more') }}</AppButton>
</template>

<style scoped>
li + li {
  border-top: 1px solid var(--line);
}

a {
  padding: 0.5em;
  border-radius: 0.5em;
}

a:hover {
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

.tag {
  max-width: 14em;
  padding: 0.1em 0.7em;
  border: 1px solid;
  border-radius: 1em;
  font-size: 0.87em;
  font-weight: 600;
}

.won {
  color: var(--good);
}

.lost {
  color: var(--bad);
}
</style>
