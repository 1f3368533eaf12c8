<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useOverlay } from './app/dialogs.ts';
import { useSettings } from './app/settings.ts';
import { useKeys } from './app/use-keys.ts';
import AppDialog from './ui/controls/AppDialog.vue';
import WholeText from './ui/controls/WholeText.vue';

const overlay = useOverlay();
const settings = useSettings();

const DIALOGS = {
  rules: { title: 'nav.rules', body: defineAsyncComponent(() => import('./games/RulesBook.vue')) },
  keys: { title: 'keys.title', body: defineAsyncComponent(() => import('./settings/KeyList.vue')) },
  settings: { title: 'nav.settings', body: defineAsyncComponent(() => import('./settings/PreferencesForm.vue')) },
} as const;

useKeys({
  r: () => (overlay.open = 'rules'),
  '?': () => (overlay.open = 'keys'),
  m: () => settings.change({ muted: !settings.values.muted }),
});
</script>

<template>
  <AppDialog v-if="overlay.open" :title="t(DIALOGS[overlay.open].title)" wide @close="overlay.open = undefined">
    <component :is="DIALOGS[overlay.open].body" />
  </AppDialog>
  <WholeText />
</template>
