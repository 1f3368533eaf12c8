<script setup lang="ts">
// This button deals a new game at the table of an earlier one.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { noun, t } from '../app/i18n.ts';
import { formatPlayers } from '../history/format.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ game: GameSummary; small?: boolean }>();
const router = useRouter();
const label = computed(() =>
  t('home.againAt', { game: noun(`game.${props.game.game}.name`), players: formatPlayers(props.game) }),
);

async function play(): Promise<void> {
  await router.push(`/table/${await call('play.rematch', { gameId: props.game.id })}`);
}
</script>

<template>
  <AppButton v-if="small" icon="again" :label="label" @click="play" />
  <AppButton v-else look="main" icon="again" :title="label" @click="play">{{ t('home.again') }}</AppButton>
</template>
