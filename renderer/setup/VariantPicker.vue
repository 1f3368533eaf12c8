<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import type { VariantName } from '../../engine/core/variants.ts';
import { hasMessage, tIfAny } from '../app/i18n.ts';
import AppIcon from '../ui/controls/AppIcon.vue';

defineProps<{ game: GameId; name: VariantName; fitsStandard: boolean }>();
const isChosen = defineModel<boolean | undefined>({ required: true, default: undefined });
const KINDS = ['variant', 'standard'] as const;
</script>

<template>
  <fieldset>
    <legend class="unseen">{{ t(`variant.${name}.title`) }}</legend>
    <div class="kinds">
      <label v-for="kind in KINDS" :key="kind" class="row">
        <input
          v-model="isChosen"
          class="cover"
          type="radio"
          name="variant"
          :value="kind === 'variant'"
          :disabled="kind === 'standard' && !fitsStandard"
        />
        <AppIcon name="check" />
        <span class="grow">
          <strong>{{ t(`variant.${name}.${kind === 'variant' ? 'name' : kind}`) }}</strong>
          <span v-if="hasMessage(`game.${game}.${kind}.takes`)" class="label">{{
            tIfAny(`game.${game}.${kind}.takes`)
          }}</span>
          <small class="soft">{{
            tIfAny(`game.${game}.${kind}.${kind === 'variant' || fitsStandard ? 'terms' : 'seats'}`)
          }}</small>
        </span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.kinds {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.6em;
}

label {
  position: relative;
  flex: 1 1 18em;
  max-width: 32em;
  padding: 0.45em 0.8em;
  border-radius: var(--radius);
  background: var(--surface);
  line-height: 1.25;
}

input {
  border: 1px solid var(--line);
}

input:checked {
  border: 2px solid var(--accent);
}

label:has(:disabled) {
  background: none;
  color: var(--text-soft);
}

input:disabled {
  border-style: dashed;
  cursor: not-allowed;
}

:disabled + svg {
  visibility: hidden;
}

svg {
  width: 1.4em;
  height: 1.4em;
  padding: 0.15em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: transparent;
}

:checked + svg {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}

strong {
  margin-right: 0.5em;
  font: 620 1.1em var(--font-display);
}

.label {
  font-size: max(11px, 0.78em);
}

small {
  display: block;
}
</style>
