<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import type { VariantName } from '../../engine/core/variants.ts';
import { hasMessage, tIfAny } from '../app/i18n.ts';

defineProps<{ game: GameId; name: VariantName }>();
const isChosen = defineModel<boolean>({ required: true });
const KINDS = ['variant', 'standard'] as const;
</script>

<template>
  <fieldset>
    <legend>
      <h2>{{ t(`variant.${name}.title`) }}</h2>
    </legend>
    <div class="kinds">
      <label v-for="kind in KINDS" :key="kind" class="stack">
        <input v-model="isChosen" class="cover" type="radio" name="variant" :value="kind === 'variant'" />
        <strong>{{ t(`variant.${name}.${kind === 'variant' ? 'name' : kind}`) }}</strong>
        <small>{{ tIfAny(`game.${game}.${kind}.terms`) }}</small>
        <small v-if="hasMessage(`game.${game}.${kind}.takes`)" class="label">{{
          tIfAny(`game.${game}.${kind}.takes`)
        }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.kinds {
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
