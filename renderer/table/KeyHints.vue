<script setup lang="ts">
// These keys answer a question that has no buttons. A finger that is looking at an answer is told how to give it.
import { useAnswerGuard } from '../app/answer-guard.ts';

import { keyCap } from '../app/key-cap.ts';

defineProps<{ keys: (string | number)[] }>();
const guard = useAnswerGuard();
</script>

<template>
  <span class="row soft keys" aria-hidden="true">
    <strong v-if="guard.awaitsSecondTap">{{ t('ask.tapAgain') }}</strong>
    <kbd v-for="key in keys" v-else :key="key">{{ keyCap(String(key)) }}</kbd>
  </span>
</template>

<style scoped>
strong {
  color: var(--brass-lit);
  white-space: nowrap;
}
</style>
