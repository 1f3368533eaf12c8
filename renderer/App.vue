<script setup lang="ts">
import { useRouter } from 'vue-router';
import type { Command } from '../electron/contract.ts';
import AppOverlays from './shell/AppOverlays.vue';
import BlockedScreen from './shell/BlockedScreen.vue';
import DamageDialog from './shell/DamageDialog.vue';
import DropZone from './shell/DropZone.vue';
import { useConfirmation } from './stores/confirmation.ts';
import { useFiles } from './stores/files.ts';
import { useOverlay } from './stores/overlay.ts';
import { useSettings } from './stores/settings.ts';
import ConfirmDialog from './ui/ConfirmDialog.vue';
import NoticeList from './ui/NoticeList.vue';

const router = useRouter();
const settings = useSettings();
const overlay = useOverlay();
const files = useFiles();

const COMMANDS: Record<Command, () => unknown> = {
  newGame: () => router.push('/'),
  settings: () => (overlay.open = 'settings'),
  rules: () => (overlay.open = 'rules'),
  keys: () => (overlay.open = 'keys'),
  importRecord: files.importRecord,
  backUp: files.backUp,
  restore: files.restore,
};
window.bridge.onCommand((command) => void COMMANDS[command]());
// A question belongs to the screen that asked it.
router.afterEach(() => useConfirmation().settle(false));
</script>

<template>
  <BlockedScreen v-if="settings.boot.blocked" :fault="settings.boot.blocked" />
  <template v-else>
    <RouterView :key="`${files.restores}${$route.path}`" />
    <DamageDialog v-if="settings.boot.damage" :damage="settings.boot.damage" />
    <AppOverlays />
    <DropZone />
  </template>
  <ConfirmDialog />
  <NoticeList />
</template>
