<script setup lang="ts">
// This component says why a game cannot be shown, and what the player can do about it.
import { useRouter } from 'vue-router';
import { call } from '../app/api.ts';
import { formatError } from '../app/i18n.ts';
import AppButton from '../ui/controls/AppButton.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import { discard, isDamage } from './discard.ts';

const props = defineProps<{ gameId: number; error: unknown; afterDiscard: string }>();
const router = useRouter();

async function remove(): Promise<void> {
  const game = await call('games.summary', { gameId: props.gameId });
  if (await discard(game)) await router.replace(props.afterDiscard);
}
</script>

<template>
  <EmptyState :title="t('table.cannotOpen')" :text="formatError(error)">
    <div class="row">
      <AppButton look="main" to="/">{{ t('result.home') }}</AppButton>
      <AppButton v-if="isDamage(error)" look="danger" icon="bin" @click="remove">{{ t('home.discard') }}</AppButton>
    </div>
  </EmptyState>
</template>
