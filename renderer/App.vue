<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Command } from '../electron/contract/index.ts';
import { useData } from './app/data.ts';
import { useConfirmation, useOverlay } from './app/dialogs.ts';
import { useFiles } from './app/files.ts';
import { collectQueryFailures } from './app/use-query.ts';
import AppOverlays from './AppOverlays.vue';
import DropZone from './history/DropZone.vue';
import { useHome } from './home/home.ts';
import WorkProgress from './settings/WorkProgress.vue';
import AppDialog from './ui/controls/AppDialog.vue';
import ConfirmDialog from './ui/controls/ConfirmDialog.vue';
import NoticeList from './ui/controls/NoticeList.vue';

const BackupList = defineAsyncComponent(() => import('./settings/BackupList.vue'));
const TroubleScreen = defineAsyncComponent(() => import('./settings/TroubleScreen.vue'));

const router = useRouter();
const data = useData();
const overlay = useOverlay();
const files = useFiles();
collectQueryFailures();

const COMMANDS: Record<Command, () => unknown> = {
  newGame: () => router.push('/'),
  settings: () => (overlay.open = 'settings'),
  rules: () => (overlay.open = 'rules'),
  keys: () => (overlay.open = 'keys'),
  importRecord: files.importRecord,
  backUp: files.backUp,
  restore: () => (data.choosingBackup = true),
  dataChanged: data.update,
  reviewed: () => router.currentRoute.value.path === '/' && useHome().refresh(),
  filesArrived: () => data.status.opening > 0 && files.importArrived(),
};
window.bridge.onCommand((command) => void COMMANDS[command]());
// The data may have changed, or files may have arrived, before the page began to listen for commands.
void data.update();
watch(() => data.status.opening, COMMANDS.filesArrived, { immediate: true });
// Leaving a screen cancels any confirmation dialog that the screen opened.
router.afterEach(() => useConfirmation().settle(false));
</script>

<template>
  <TroubleScreen v-if="data.status.trouble" :fault="data.status.trouble" />
  <template v-else-if="data.status.opening > 0">
    <RouterView :key="`${files.imports}${$route.path}`" />
    <AppOverlays />
    <DropZone />
    <AppDialog v-if="data.choosingBackup" :title="t('files.restoreTitle')" wide @close="data.choosingBackup = false">
      <p>{{ t('files.restoreText') }}</p>
      <BackupList />
    </AppDialog>
  </template>
  <WorkProgress v-if="data.status.work" :key="data.status.work.task" :work="data.status.work" />
  <ConfirmDialog />
  <NoticeList />
</template>
