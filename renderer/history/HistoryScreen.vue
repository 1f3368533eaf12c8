<script setup lang="ts">
import { useFiles } from '../app/files.ts';
import AppButton from '../ui/controls/AppButton.vue';
import PageShell from '../ui/controls/PageShell.vue';
import HistoryPanel from './HistoryPanel.vue';

const files = useFiles();
</script>

<template>
  <PageShell :title="t('nav.history')" :subtitle="t('history.everyGame')">
    <template #actions>
      <AppButton icon="open" @click="files.importRecord">{{ t('files.import') }}</AppButton>
    </template>
    <HistoryPanel />
  </PageShell>
</template>
