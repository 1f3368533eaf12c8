<script setup lang="ts">
import type { GameSummary } from '../../electron/contract/index.ts';
import { abandonMatch, discard } from '../history/discard.ts';
import { formatPlayers } from '../history/format.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { useHome } from './home.ts';

const props = defineProps<{ game: GameSummary }>();
const home = useHome();

async function remove(): Promise<void> {
  if (await (props.game.status === 'finished' ? abandonMatch : discard)(props.game)) await home.load();
}
</script>

<template>
  <AppButton
    look="quiet"
    icon="bin"
    :label="t('home.discardNamed', { players: formatPlayers(game) })"
    @click="remove"
  />
</template>
