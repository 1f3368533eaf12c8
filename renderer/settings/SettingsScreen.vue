<script setup lang="ts">
import { useData } from '../app/data.ts';
import { useFiles } from '../app/files.ts';
import { useSettings } from '../app/settings.ts';
import AppButton from '../ui/controls/AppButton.vue';
import PageShell from '../ui/controls/PageShell.vue';
import PreferencesForm from './PreferencesForm.vue';

const settings = useSettings();
const data = useData();
const files = useFiles();
</script>

<template>
  <PageShell :title="t('nav.settings')">
    <PreferencesForm />
    <section class="panel stack">
      <h2>{{ t('settings.data') }}</h2>
      <p>{{ t('settings.dataText') }}</p>
      <p class="path">{{ settings.boot.dataFolder }}</p>
      <p v-if="data.status.backupFault" class="bad">{{ data.formatBackupFault() }}</p>
      <div class="row wrap">
        <AppButton icon="save" @click="files.backUp">{{ t('files.backUp') }}</AppButton>
        <AppButton icon="open" @click="data.choosingBackup = true">{{ t('files.restore') }}</AppButton>
      </div>
    </section>
    <p class="soft">{{ t('app.legal') }}</p>
  </PageShell>
</template>
