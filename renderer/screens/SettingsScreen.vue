<script setup lang="ts">
import PreferencesForm from '../shell/PreferencesForm.vue';
import { useData } from '../stores/data.ts';
import { useFiles } from '../stores/files.ts';
import { useSettings } from '../stores/settings.ts';
import AppButton from '../ui/AppButton.vue';
import PageShell from '../ui/PageShell.vue';

const settings = useSettings();
const data = useData();
const files = useFiles();
</script>

<template>
  <PageShell :title="$t('nav.settings')">
    <PreferencesForm />
    <section class="panel stack">
      <h2>{{ $t('settings.data') }}</h2>
      <p>{{ $t('settings.dataText') }}</p>
      <p class="path">{{ settings.boot.dataFolder }}</p>
      <p v-if="data.status.backupFault" class="bad">{{ data.wordBackupFault() }}</p>
      <div class="row wrap">
        <AppButton icon="save" @click="files.backUp">{{ $t('files.backUp') }}</AppButton>
        <AppButton icon="open" @click="data.choosingBackup = true">{{ $t('files.restore') }}</AppButton>
      </div>
    </section>
    <p class="soft">{{ $t('app.legal') }}</p>
  </PageShell>
</template>
