<script setup lang="ts">
// This line says what is being counted. Screen readers skip it, because the result gives the totals.
import { computed } from 'vue';
import { t } from '../app/i18n.ts';
import type { Count } from './count.ts';
import { shortNameOf } from './format.ts';

const props = defineProps<{ count: Count }>();

const text = computed(() => {
  if (!props.count.latest) return t('table.finalCount');
  const { kind, seat = 0, squares = [] } = props.count.latest;
  return t(`part.${kind}`, { name: shortNameOf(seat), count: squares.length });
});
</script>

<template>
  <p v-if="!count.isDone" class="counting" aria-hidden="true">{{ text }}</p>
</template>

<style scoped>
p {
  padding: 0.15em 1em;
  border-radius: 1em;
  background: var(--brass-lit);
  color: var(--ink);
  font: 650 1.25em / 1.4 var(--font-display);
  text-align: center;
}
</style>
