<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import { tIfAny } from '../app/i18n.ts';

defineProps<{ game: GameId }>();
const quick = defineModel<boolean>({ required: true });
const LENGTHS = ['quick', 'full'] as const;
</script>

<template>
  <fieldset>
    <legend>
      <h2>{{ t('length.title') }}</h2>
    </legend>
    <div class="lengths">
      <label v-for="length in LENGTHS" :key="length" class="stack">
        <input v-model="quick" class="cover" type="radio" name="length" :value="length === 'quick'" />
        <strong>{{ t(`length.${length}`) }}</strong>
        <small>{{ tIfAny(`game.${game}.${length}.terms`) }}</small>
        <small class="label">{{ tIfAny(`game.${game}.${length}.takes`) }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.lengths {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6em;
  margin-top: 0.6em;
}

label {
  position: relative;
  gap: 0.4em;
  padding: 0.7em;
  line-height: 1.3;
}

input {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

input:checked {
  border: 3px solid var(--accent);
}

strong {
  font: 620 1.15em var(--font-display);
}
</style>
