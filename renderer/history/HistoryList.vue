<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import type { CallResult, GameSummary, Payload } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { dateTime, t } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useQuery } from '../app/use-query.ts';
import GameArt from '../games/GameArt.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import { formatLength, formatMarks, formatPlayers, formatStatus } from './format.ts';

const props = defineProps<{ filter: Payload<'games.history'> }>();

type Page = CallResult<'games.history'>;

async function extend({ games }: Page): Promise<Page> {
  const next = await call('games.history', { ...props.filter, before: games.at(-1)?.id });
  return { games: [...games, ...next.games], more: next.more };
}

/** How far the list had been opened out. */
const length = useRemembered('length', 0);
watch(props.filter, () => (length.value = 0));

const page = useQuery(async () => {
  let shown = await call('games.history', { ...props.filter });
  while (shown.more && shown.games.length < length.value) shown = await extend(shown);
  return shown;
});

async function showMore(): Promise<void> {
  const shown = page.value;
  const longer = shown && (await extend(shown));
  if (!longer || page.value !== shown) return;
  page.value = longer;
  length.value = longer.games.length;
}

// The keyboard comes back to its place too.
const opened = useRemembered<number | undefined>('opened', undefined);
const list = useTemplateRef('list');
const focusOpened = (): unknown =>
  list.value?.querySelector<HTMLElement>(`[data-game="${opened.value}"]`)?.focus({ preventScroll: true });
watch(page, focusOpened, { once: true, flush: 'post' });

function verdict(game: GameSummary): { text: string; outcome?: string } {
  const own = game.seats.find((seat) => seat.profileId === props.filter.profileId);
  return own ? { text: t(`outcome.${own.outcome}`), outcome: own.outcome } : { text: formatStatus(game) };
}
</script>

<template>
  <ul v-if="page?.games.length" ref="list" :aria-label="t('history.title')">
    <li v-for="game in page.games" :key="game.id">
      <RouterLink :to="`/games/${game.id}`" class="row" :data-game="game.id" @click="opened = game.id">
        <GameArt :game="game.game" class="thumb" />
        <span class="grow lines">
          <strong class="clip">{{ formatPlayers(game) }}</strong>
          <small class="soft clip">
            {{ t(`game.${game.game}.name`) }} · {{ formatLength(game) }} · {{ dateTime(game.playedAt) }}
          </small>
        </span>
        <span v-for="mark in formatMarks(game)" :key="mark" class="tag soft clip">{{ mark }}</span>
        <span :class="['tag clip', verdict(game).outcome]">{{ verdict(game).text }}</span>
        <AppIcon name="forward" class="soft" />
      </RouterLink>
    </li>
  </ul>
  <EmptyState v-else-if="page" :title="t('history.noneTitle')" :text="t('history.noneText')" />
  <AppButton v-if="page?.more" @click="showMore">{{ t('history.more') }}</AppButton>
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
