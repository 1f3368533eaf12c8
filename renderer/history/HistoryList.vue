<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { CallResult, Payload } from '../../electron/ipc/calls.ts';
import { call } from '../app/api.ts';
import { useRemembered } from '../app/navigation.ts';
import { useQuery } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import HistoryRow from './HistoryRow.vue';
import { useFigures } from './use-figures.ts';

const props = defineProps<{ filter: Payload<'games.history'> }>();

type Page = CallResult<'games.history'>;

async function extend({ games }: Page): Promise<Page> {
  const next = await call('games.history', { ...props.filter, before: games.at(-1)?.id });
  return { games: [...games, ...next.games], more: next.more };
}

/** The number of loaded rows is remembered, so that going back shows the list as long as it was. */
const length = useRemembered('length', 0);
watch(props.filter, () => (length.value = 0));

const page = useQuery(async () => {
  let shown = await call('games.history', { ...props.filter });
  while (shown.more && shown.games.length < length.value) shown = await extend(shown);
  return shown;
});

const games = useFigures(() => page.value?.games ?? [], props.filter.profileId);
const isFiltered = computed(() => Boolean(props.filter.game ?? props.filter.opponent ?? props.filter.outcome));

async function showMore(): Promise<void> {
  const shown = page.value;
  const longer = shown && (await extend(shown));
  if (!longer || page.value !== shown) return;
  page.value = longer;
  length.value = longer.games.length;
}

// The game that was opened is remembered, so that going back returns the focus to its row.
const opened = useRemembered<number | undefined>('opened', undefined);
const list = useTemplateRef('list');
const focusOpened = (): unknown =>
  list.value?.querySelector<HTMLElement>(`[data-game="${opened.value}"]`)?.focus({ preventScroll: true });
watch(page, focusOpened, { once: true, flush: 'post' });
</script>

<template>
  <div v-if="games.length > 0" class="list">
    <p class="label heads" aria-hidden="true">
      <span>{{ t('history.score') }}</span>
      <span>{{ t('review.accuracy') }}</span>
      <span>{{ t('rating.title') }}</span>
    </p>
    <ul ref="list" :aria-label="t('history.title')">
      <li v-for="game in games" :key="game.id">
        <HistoryRow :game="game" :profile-id="filter.profileId" @open="opened = $event" />
      </li>
    </ul>
  </div>
  <EmptyState
    v-else-if="page"
    :title="t('history.noneTitle')"
    :text="t(isFiltered ? 'history.noneMatch' : 'history.noneText')"
  />
  <slot v-if="games.length > 0">
    <AppButton v-if="page?.more" @click="showMore">{{ t('history.more') }}</AppButton>
  </slot>
</template>

<style scoped>
.list {
  --figure-columns: max(8.2rem, 18cqw) max(5rem, 11cqw) max(4.4rem, 10cqw);

  container-type: inline-size;
}

.heads {
  display: grid;
  grid-template-columns: var(--figure-columns);
  justify-content: end;
  padding: 0 0.5rem 0.3em;
  text-align: right;
}

li {
  border-top: 1px solid var(--line);
}
</style>
