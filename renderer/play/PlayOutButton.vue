<script setup lang="ts">
// This button leaves the rest of a person's moves to a plain rule. It asks first, so no stray press can end a game.
import { computed } from 'vue';
import type { TableState } from '../../electron/contract/index.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { sentences, t } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';

const live = useLiveGame();
const stage = useStage();

/** Only the person who is being asked can press it, so it waits while a hand is covered or a computer is paused. */
const isWaiting = computed(() => live.shown !== undefined && live.shown.next !== 'choice');

function confirm({ view }: TableState): Promise<boolean> {
  return useConfirmation().ask(() => ({
    title: t('playOut.title', { name: stage.nameOf(view.mover) }),
    text: sentences(t('playOut.text'), live.visit?.saved?.origin === 'challenge' && t('playOut.marksScore')),
    action: t('playOut.confirm'),
    isHarmless: true,
  }));
}

function ask(): Promise<void> {
  return live.whenShown(async (state) => {
    if (state.next === 'choice' && (await confirm(state))) live.interrupt({ kind: 'playOut' });
  });
}

useKeys({ f: ask });
useSpoken(() => t('playOut.offered'));
</script>

<template>
  <AppButton icon="skip" shortcut="F" :disabled="isWaiting" @click="ask">{{ t('playOut.action') }}</AppButton>
</template>
