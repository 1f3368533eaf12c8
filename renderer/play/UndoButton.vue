<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { TableState } from '../../electron/contract/index.ts';
import { isOver } from '../../electron/contract/values.ts';
import { call } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { sentences, t } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatUndoCost } from '../history/format.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number }>();
const router = useRouter();
const live = useLiveGame();
const stage = useStage();

const canUndo = computed(() => Boolean(live.reached?.undo));

function confirm({ prompt, undo }: TableState): Promise<boolean> {
  const saved = live.visit?.saved;
  function formatCost(): string {
    if (!isOver(prompt)) return saved ? formatUndoCost(saved) : '';
    if (prompt.winner === null) return t('table.undoKeepsDraw');
    return t('table.undoKeepsResult', { winner: stage.nameOf(prompt.winner) });
  }
  return useConfirmation().ask(() => ({
    title: t('table.undoTitle'),
    text: sentences(formatCost(), t('table.undoText', { round: undo?.round ?? 1 })),
    action: t('table.undo'),
  }));
}

async function undo(): Promise<void> {
  if (!canUndo.value) return;
  await live.whenShown(async (state, wasBehind) => {
    // Undo is free in a finished game, which keeps its result, and in a practice game, which has no result to lose.
    const costsNothing = live.visit?.saved?.countsFor.undo === 'nothing' || state.next === 'end';
    // If the screen was behind the game, the player confirms first, so that no move is undone before it is seen.
    if ((wasBehind || !costsNothing) && !(await confirm(state))) return;
    stage.paused = true;
    await router.replace(`/table/${await call('play.undo', { gameId: props.gameId })}`);
  });
}
useKeys({ u: undo });
</script>

<template>
  <AppButton look="quiet" icon="undo" shortcut="U" :disabled="!canUndo" @click="undo">
    {{ t('table.undo') }}
  </AppButton>
</template>
