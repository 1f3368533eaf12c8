<script setup lang="ts">
// This screen appears whenever the player's data cannot be used, whatever the cause.
import { computed } from 'vue';
import type { Fault } from '../../engine/core/refusal.ts';
import { call, CallError } from '../app/api.ts';
import { useData } from '../app/data.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { t, formatError } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import AppLogo from '../ui/art/AppLogo.vue';
import AppButton from '../ui/controls/AppButton.vue';
import BackupList from './BackupList.vue';

const props = defineProps<{ fault: Fault }>();
const isBehind = computed(() => props.fault.code === 'dataBehind');
const settings = useSettings();
const data = useData();
/** If the database file changed while the app had it open, this message says what became of the app's data. */
const change = computed(() => {
  const { held, isUnsaved } = data.status;
  if (isUnsaved) return 'unsaved';
  return held && (held.length > 0 ? 'kept' : 'lost');
});
const topic = computed(() => (change.value ? 'changed' : isBehind.value ? 'behind' : 'trouble'));

async function startAfresh(): Promise<void> {
  const agreed = await useConfirmation().ask(() => ({
    title: t('trouble.afreshTitle'),
    text: t('trouble.afreshText'),
    action: t('trouble.afresh'),
  }));
  if (agreed) await data.startAfresh();
}
</script>

<template>
  <main class="panel stack">
    <div class="row">
      <AppLogo class="logo" />
      <h1>{{ t(`${topic}.title`) }}</h1>
    </div>
    <div role="alert" class="stack">
      <strong v-if="change">{{ t(`changed.${change}`) }}</strong>
      <strong v-if="!change || !isBehind">{{ formatError(new CallError(fault)) }}</strong>
    </div>
    <div v-if="change === 'unsaved'" class="row">
      <AppButton look="main" icon="again" @click="call('data.retry')">{{ t('common.tryAgain') }}</AppButton>
    </div>
    <p v-else class="soft">{{ t(`${topic}.text`) }}</p>
    <BackupList v-if="change !== 'unsaved'" :key="`${fault.code} ${data.status.held}`">
      <AppButton v-if="!isBehind" @click="startAfresh">{{ t('trouble.afresh') }}</AppButton>
      <span class="grow" />
      <AppButton icon="again" @click="call('data.retry')">{{ t('common.tryAgain') }}</AppButton>
      <AppButton @click="call('app.quit')">{{ t('trouble.quit') }}</AppButton>
    </BackupList>
    <div class="row">
      <p class="path grow">{{ settings.boot.dataFolder }}</p>
      <AppButton look="quiet" @click="call('data.showFolder')">{{ t('trouble.showFolder') }}</AppButton>
    </div>
  </main>
</template>

<style scoped>
main {
  max-width: 46em;
  margin: 4vh auto;
  padding: 1.8em;
  overflow-wrap: anywhere;
}

.logo {
  width: 3em;
}
</style>
