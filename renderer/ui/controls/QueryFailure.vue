<script setup lang="ts">
// This panel says why part of the screen failed to load. It has no alert role, since a notice announces the same error.
import { formatError } from '../../app/i18n.ts';
import { useQueryFailures } from '../../app/use-query.ts';
import AppButton from './AppButton.vue';

const failures = useQueryFailures();
const retry = (): Promise<unknown> => Promise.all([...failures.keys()].map((runAgain) => runAgain()));
</script>

<template>
  <div v-if="failures.size > 0" class="panel row wrap" data-query-failure>
    <p class="bad grow">{{ formatError([...failures.values()][0]) }}</p>
    <AppButton icon="again" @click="retry">{{ t('common.tryAgain') }}</AppButton>
  </div>
</template>
