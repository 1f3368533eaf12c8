<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { useOverlay } from '../stores/overlay.ts';
import { useSettings } from '../stores/settings.ts';
import AppDialog from '../ui/AppDialog.vue';
import WholeText from '../ui/WholeText.vue';
import { useKeys } from '../use-keys.ts';

const overlay = useOverlay();
const settings = useSettings();

const DIALOGS = {
  rules: { title: 'nav.rules', body: defineAsyncComponent(() => import('../learning/RulesBook.vue')) },
  keys: { title: 'keys.title', body: defineAsyncComponent(() => import('../learning/KeyList.vue')) },
  settings: { title: 'nav.settings', body: defineAsyncComponent(() => import('./PreferencesForm.vue')) },
};

useKeys({
  r: () => (overlay.open = 'rules'),
  '?': () => (overlay.open = 'keys'),
  m: () => settings.change({ muted: !settings.values.muted }),
});
</script>

<template>
  <AppDialog v-if="overlay.open" :title="$t(DIALOGS[overlay.open].title)" wide @close="overlay.open = undefined">
    <component :is="DIALOGS[overlay.open].body" />
  </AppDialog>
  <WholeText />
</template>
