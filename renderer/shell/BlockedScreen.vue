<script setup lang="ts">
import type { Fault } from '../../engine/refusal.ts';
import { call, CallError } from '../api.ts';
import AppLogo from '../art/AppLogo.vue';
import { wordError } from '../i18n.ts';
import { useSettings } from '../stores/settings.ts';
import AppButton from '../ui/AppButton.vue';

defineProps<{ fault: Fault }>();
const settings = useSettings();
</script>

<template>
  <main class="panel stack">
    <AppLogo />
    <h1>{{ $t('damage.blocked') }}</h1>
    <p>{{ wordError(new CallError(fault)) }}</p>
    <p class="path">{{ settings.boot.dataFolder }}</p>
    <AppButton look="main" @click="call('app.quit')">{{ $t('menu.quit') }}</AppButton>
  </main>
</template>

<style scoped>
main {
  max-width: 38em;
  margin: 14vh auto;
  padding: 2em;
}

svg {
  width: 4em;
}
</style>
