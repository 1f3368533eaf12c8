<script setup lang="ts">
// A modal dialog makes the rest of the page inert, so the notices move into the top dialog to stay usable.
import { refDebounced } from '@vueuse/core';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { useAttention } from '../../app/attention.ts';
import { useNotices } from '../../app/notices.ts';
import AppButton from './AppButton.vue';
import AppIcon from './AppIcon.vue';

/** A screen reader needs this long to notice a live region that has moved, and misses any text added sooner. */
const FINDING_MS = 100;

const notices = useNotices();
const attention = useAttention();
const list = useTemplateRef('list');
const host = computed(() => attention.topDialog ?? document.body);

// The list is a popover so that no dialog covers or clips it. Moving a popover closes it, so it is shown again.
const raise = (): void => list.value?.showPopover();
onMounted(raise);
watch(host, raise, { flush: 'post' });
watch(refDebounced(host, FINDING_MS), notices.repeatLatest);
</script>

<template>
  <Teleport :to="host">
    <div ref="list" class="notices stack" popover="manual" aria-live="assertive">
      <div v-for="{ id, text, tone, repeats } in notices.shown" :key="id" class="panel row">
        <AppIcon :class="tone" :name="tone === 'bad' ? 'warning' : 'check'" />
        <p :key="repeats" class="grow">{{ text() }}</p>
        <AppButton look="quiet" icon="close" :label="t('common.dismiss')" @click="notices.dismiss(id)" />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.notices {
  inset: var(--notice-inset, auto 1em 1em auto);
  gap: 0.5em;
  width: min(30em, 90vw);
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: var(--text);
}

.panel {
  padding: 0.5em 0.5em 0.5em 1em;
  border-color: var(--line-strong);
  box-shadow: 0 0.5em 1.5em var(--shadow-deep);
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
