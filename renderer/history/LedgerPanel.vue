<script setup lang="ts">
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useFiles } from '../app/files.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import LedgerTable from './LedgerTable.vue';

defineProps<{ game: GameSummary }>();
const seat = defineModel<number>('seat', { required: true });
const files = useFiles();
</script>

<template>
  <section class="panel stack">
    <div class="row wrap">
      <h2 class="grow">{{ t('ledger.title') }}</h2>
      <ChoiceGroup
        v-model="seat"
        :label="t('ledger.account')"
        :options="game.seats.map(({ name }, value) => ({ value, label: name }))"
        hide-label
      />
      <AppButton icon="save" @click="files.save(call('files.exportLedger', { gameId: game.id, seat }))">
        {{ t('files.exportLedger') }}
      </AppButton>
    </div>
    <LedgerTable :game-id="game.id" :seat="seat" />
  </section>
</template>
