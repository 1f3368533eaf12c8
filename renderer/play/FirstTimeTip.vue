<script setup lang="ts">
// This tip explains each kind of event the first time that the player sees it, and never pauses the game.
import { formatUnderRules } from '../table/current-game.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { useTip } from './use-tip.ts';

const { topic: current, dismiss } = useTip();
</script>

<template>
  <div role="status" :class="{ unseen: !current }">
    <div v-if="current" class="on-paper tip row">
      <p class="grow">
        <strong>{{ t('tip.title') }}</strong> {{ formatUnderRules(`tip.${current}`) }}
      </p>
      <AppButton look="quiet" icon="check" :label="t('tip.gotIt')" data-repeatable @click="dismiss" />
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
