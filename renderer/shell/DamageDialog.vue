<script setup lang="ts">
import type { Damage } from '../../electron/contract.ts';
import { call } from '../api.ts';
import { dateTime } from '../i18n.ts';
import { useFiles } from '../stores/files.ts';
import { useSettings } from '../stores/settings.ts';
import AppButton from '../ui/AppButton.vue';
import AppDialog from '../ui/AppDialog.vue';

defineProps<{ damage: Damage }>();
const settings = useSettings();
const files = useFiles();

async function dismiss(): Promise<void> {
  await call('app.dismissDamage');
  await settings.load();
}
</script>

<template>
  <AppDialog :title="$t('damage.title')" @close="dismiss">
    <p>{{ $t('damage.kept') }}</p>
    <p class="path">{{ damage.keptAs }}</p>
    <p>{{ damage.backupTime ? $t('damage.offer', { date: dateTime(damage.backupTime) }) : $t('damage.noBackup') }}</p>
    <div class="row wrap">
      <AppButton v-if="damage.backupTime" look="main" @click="files.restoreOffered">{{
        $t('damage.restore')
      }}</AppButton>
      <AppButton @click="dismiss">{{ $t('damage.afresh') }}</AppButton>
    </div>
  </AppDialog>
</template>
