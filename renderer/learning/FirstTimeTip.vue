<script setup lang="ts">
// Explains each kind of event the first time that it is seen. Tips queue up, and never hold up the game.
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { i18n } from '../i18n.ts';
import { wordInForce } from '../setup/rules-in-force.ts';
import { useJournal } from '../stores/journal.ts';
import { useSettings } from '../stores/settings.ts';
import { useStage } from '../stores/stage.ts';
import AppButton from '../ui/AppButton.vue';

const READING_MS = 9000;
const settings = useSettings();
const stage = useStage();
const queue = ref<string[]>([]);
const current = computed(() => (settings.values.tips ? queue.value.at(0) : undefined));

useJournal().onLive((event) => {
  const topic = stage.beatOf(event).tip;
  if (!topic) return;
  const known = [...settings.values.seenTips, ...queue.value].includes(topic);
  if (settings.values.tips && !known && i18n.global.te(`tip.${topic}`)) queue.value.push(topic);
});

const next = (): unknown => queue.value.shift();
const reading = useTimeoutFn(next, READING_MS, { immediate: false });

watch(current, async (topic) => {
  if (!topic) return reading.stop();
  reading.start();
  await settings.change({ seenTips: [...settings.values.seenTips, topic] });
});
</script>

<template>
  <div role="status" :class="{ unseen: !current }">
    <div v-if="current" class="on-paper tip row">
      <p class="grow">
        <strong>{{ $t('tip.title') }}</strong> {{ wordInForce(`tip.${current}`) }}
      </p>
      <AppButton look="quiet" icon="check" :label="$t('tip.gotIt')" data-repeatable @click="next" />
    </div>
  </div>
</template>

<style scoped>
.tip {
  gap: 0;
  padding: 0.5em 0.1em 0.5em 0.7em;
  border: 1px solid var(--brass-deep);
  border-radius: var(--radius);
  background: var(--brass-lit);
  font-size: 0.94em;
  line-height: 1.3;
}

strong {
  display: block;
}
</style>
