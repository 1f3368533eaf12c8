<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import type { Labelled } from '../../app/i18n.ts';

defineProps<{ label: string; options: Labelled<Value>[]; hideLabel?: boolean }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend :class="hideLabel ? 'unseen' : 'label'">{{ label }}</legend>
    <div class="segments">
      <label v-for="(option, index) in options" :key="index">
        <input v-model="chosen" class="cover" type="radio" :name="name" :value="option.value" />
        <span class="clip">{{ option.label }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.3em;
}

.segments {
  display: flex;
  flex-wrap: wrap;
  padding: 0.2em;
  border-radius: 0.65em;
  background: var(--surface-sunk);
}

label {
  position: relative;
  flex: auto;
  padding: 0.38em 0.45em;
  border: 1px solid transparent;
  border-radius: 0.5em;
  font-weight: 550;
  text-align: center;
  white-space: nowrap;
}

label:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}

span {
  display: block;
  max-width: 14em;
  margin: auto;
}

@media (forced-colors: active) {
  label:has(:checked) {
    background: SelectedItem;
    color: SelectedItemText;
    forced-color-adjust: none;
  }
}
</style>
