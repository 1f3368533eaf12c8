<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../i18n.ts';
import { useConfirmation } from '../stores/confirmation.ts';
import { useMatch } from '../stores/match.ts';
import { useStage } from '../stores/stage.ts';
import AppButton from '../ui/AppButton.vue';

const match = useMatch();
const stage = useStage();

/** Between friends, it is the one on turn who gives up. */
const seat = computed(() => {
  const mover = stage.view?.mover ?? 0;
  return [mover, 1 - mover].find((index) => stage.seats[index]?.computer === null);
});

async function giveUp(loser: number): Promise<void> {
  const agreed = await useConfirmation().ask({
    title: t('table.giveUpTitle', { name: stage.nameOf(loser) }),
    text: t('table.giveUpText', { winner: stage.nameOf(1 - loser) }),
    action: t('table.giveUp'),
  });
  if (agreed) match.interrupt({ kind: 'quit', seat: loser });
}
</script>

<template>
  <AppButton
    v-if="match.visit?.canGiveUp && seat !== undefined && match.shown?.next !== 'end'"
    look="quiet"
    icon="flag"
    @click="giveUp(seat)"
  >
    {{ $t('table.giveUp') }}
  </AppButton>
</template>
