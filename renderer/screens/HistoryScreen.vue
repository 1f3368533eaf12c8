<script setup lang="ts">
import HistoryPanel from '../library/HistoryPanel.vue';
import { useFiles } from '../stores/files.ts';
import AppButton from '../ui/AppButton.vue';
import PageShell from '../ui/PageShell.vue';

const files = useFiles();
</script>

<template>
  <PageShell :title="$t('nav.history')" :subtitle="$t('history.everyGame')">
    <template #actions>
      <AppButton icon="open" @click="files.importRecord">{{ $t('files.import') }}</AppButton>
    </template>
    <HistoryPanel />
  </PageShell>
</template>
