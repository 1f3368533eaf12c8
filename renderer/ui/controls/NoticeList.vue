<script setup lang="ts">
import { useNotices } from '../../app/notices.ts';
import AppButton from './AppButton.vue';
import AppIcon from './AppIcon.vue';

const notices = useNotices();
</script>

<template>
  <div class="notices stack" aria-live="assertive">
    <div v-for="{ id, text, tone } in notices.shown" :key="id" class="panel row">
      <AppIcon :class="tone" :name="tone === 'bad' ? 'warning' : 'check'" />
      <p class="grow">{{ text() }}</p>
      <AppButton look="quiet" icon="close" :label="t('common.dismiss')" @click="notices.dismiss(id)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 10;
  right: 1em;
  bottom: 1em;
  gap: 0.5em;
  width: min(30em, 90vw);
}

.panel {
  padding: 0.5em 0.5em 0.5em 1em;
  border-color: var(--line-strong);
  box-shadow: 0 0.5em 1.5em var(--shadow-deep);
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
