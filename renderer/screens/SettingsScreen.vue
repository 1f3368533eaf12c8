<script setup lang="ts">
import type { Settings } from '../../electron/contract.ts';
import { labelled } from '../options.ts';
import { useFiles } from '../stores/files.ts';
import { useSettings } from '../stores/settings.ts';
import AppButton from '../ui/AppButton.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import PageShell from '../ui/PageShell.vue';

const settings = useSettings();
const files = useFiles();
const THEMES: Settings['theme'][] = ['system', 'light', 'dark'];
</script>

<template>
  <PageShell :title="$t('nav.settings')">
    <div class="columns">
      <section class="panel stack">
        <h2>{{ $t('settings.appearance') }}</h2>
        <ChoiceGroup
          :model-value="settings.values.theme"
          :label="$t('settings.theme')"
          :options="labelled(THEMES, 'settings.themes.*')"
          @update:model-value="(theme) => settings.change({ theme })"
        />
      </section>
      <section class="panel stack">
        <h2>{{ $t('settings.data') }}</h2>
        <p>{{ $t('settings.dataText') }}</p>
        <p class="path">{{ settings.boot.dataFolder }}</p>
        <div class="row wrap">
          <AppButton icon="save" @click="files.backUp">{{ $t('files.backUp') }}</AppButton>
          <AppButton icon="open" @click="files.restore">{{ $t('files.restore') }}</AppButton>
        </div>
      </section>
    </div>
  </PageShell>
</template>
