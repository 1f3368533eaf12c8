<script setup lang="ts">
// This tip explains each kind of event the first time that the player sees it, and never pauses the game.
import { computed } from 'vue';
import { formatUnderRules } from '../table/current-game.ts';
import { useSpoken } from '../table/speech.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { useTip } from './use-tip.ts';

const { topic, dismiss } = useTip();
const text = computed(() => topic.value && formatUnderRules(`tip.${topic.value}`));
useSpoken(() => text.value);
</script>

<template>
  <div v-if="text" class="on-paper tip row">
    <p class="grow">
      <strong>{{ t('tip.title') }}</strong> {{ text }}
    </p>
    <AppButton look="quiet" icon="check" :label="t('tip.gotIt')" data-repeatable @click="dismiss" />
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
