<script setup lang="ts">
import { useRouter } from 'vue-router';
import { call } from '../api.ts';
import { t } from '../i18n.ts';
import { wordAbandoning } from '../library/abandon-words.ts';
import { useConfirmation } from '../stores/confirmation.ts';
import { useMatch } from '../stores/match.ts';
import { useStage } from '../stores/stage.ts';
import AppButton from '../ui/AppButton.vue';
import { useKeys } from '../use-keys.ts';

const props = defineProps<{ gameId: number }>();
const router = useRouter();
const match = useMatch();
const stage = useStage();

async function undo(): Promise<void> {
  if (!match.confirmed?.canUndo) return;
  // A finished game keeps its result, and a practice game has none to lose.
  const costsNothing = match.visit?.origin === 'practice' || match.confirmed.next === 'end';
  const text = t('table.undoText', { cost: wordAbandoning(stage.seats, match.visit?.origin) });
  const request = { title: t('table.undoTitle'), text, action: t('table.undo') };
  if (!costsNothing && !(await useConfirmation().ask(request))) return;
  stage.paused = true;
  await router.replace(`/table/${await call('match.undo', { gameId: props.gameId })}`);
}
useKeys({ u: undo });
</script>

<template>
  <AppButton look="quiet" icon="undo" shortcut="U" :disabled="!match.confirmed?.canUndo" @click="undo">
    {{ $t('table.undo') }}
  </AppButton>
</template>
