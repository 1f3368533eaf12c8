<script setup lang="ts">
// This component shows one rule of a game, beside the picture that is passed in its slot.
import { computed } from 'vue';
import type { KeyPart } from '../../engine/core/messages.ts';
import { hasMessage } from '../app/i18n.ts';
import { formatUnderRules } from './current-game.ts';

const props = defineProps<{ rule: KeyPart<'rules.', '.text'> }>();
const ruling = computed(() => `rules.${props.rule}.ruling` as const);
</script>

<template>
  <section>
    <div class="felt picture" aria-hidden="true"><slot /></div>
    <div class="stack">
      <h3>{{ formatUnderRules(`rules.${rule}.title`) }}</h3>
      <p>{{ formatUnderRules(`rules.${rule}.text`) }}</p>
      <small v-if="hasMessage(ruling)" class="soft">
        <strong>{{ t('rules.ruling') }}</strong> {{ formatUnderRules(ruling) }}
      </small>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em 1.2em;
}

.stack {
  flex: 1 1 18em;
  gap: 0.2em;
}

strong {
  margin-right: 0.3em;
}

.picture {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  width: 16em;
  min-height: 6.4em;
  padding: 0.6em;
  border-radius: var(--radius);
}

.picture :deep(svg) {
  width: 3.2em;
}

.picture :deep(.tile) {
  flex: 0 1 5em;
  min-width: 0;
  padding-block: 0.5em;
  border-radius: 0.3em;
  background: var(--paper);
}

.picture :deep(.lit) {
  border-radius: 0.3em;
  box-shadow: 0 0 0 0.18em var(--brass);
  transform: translateY(-0.3em);
}
</style>
