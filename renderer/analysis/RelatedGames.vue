<script setup lang="ts">
// These links lead to a saved game's table, to the game that it was copied from, and to its match's next game.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ game: GameSummary }>();
const router = useRouter();

const following = computed(() => props.game.match?.games.find(({ id }) => id > props.game.id));
const hasEnded = computed(() => following.value && following.value.status !== 'unfinished');

async function playNext(): Promise<void> {
  await router.push(`/table/${await call('play.nextInMatch', { gameId: props.game.id })}`);
}
</script>

<template>
  <AppButton v-if="game.copiedFrom" look="quiet" icon="undo" :to="`/games/${game.copiedFrom}`">
    {{ t('review.earlierMoves') }}
  </AppButton>
  <AppButton v-if="game.countsFor.isOpen" look="quiet" icon="play" :to="`/table/${game.id}`">
    {{ t('home.continue') }}
  </AppButton>
  <AppButton v-else-if="hasEnded" look="quiet" icon="forward" :to="`/games/${following?.id}`">
    {{ t('match.reviewNext') }}
  </AppButton>
  <AppButton v-else-if="game.match?.status === 'unfinished'" look="quiet" icon="play" @click="playNext">
    {{ t('match.next') }}
  </AppButton>
</template>
