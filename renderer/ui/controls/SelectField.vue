<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import type { Labelled } from '../../app/i18n.ts';
import FieldError from './FieldError.vue';

defineProps<{ label: string; options: Labelled<Value>[]; hideLabel?: boolean; error?: string }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="stack field">
    <label :for="id" :class="hideLabel ? 'unseen' : 'label'">{{ label }}</label>
    <select
      :id="id"
      :aria-invalid="Boolean(error)"
      :aria-describedby="error ? `${id}-error` : undefined"
      @change="chosen = options[($event.target as HTMLSelectElement).selectedIndex].value"
    >
      <!-- This button replaces the select's default display, so that a long choice can wrap. -->
      <button type="button" inert>
        <span class="chosen">{{ options.find(({ value }) => value === chosen)?.label }}</span>
      </button>
      <option v-for="(option, index) in options" :key="index" :selected="option.value === chosen">
        {{ option.label }}
      </option>
    </select>
    <FieldError v-if="error" :id="`${id}-error`" :text="error" />
  </div>
</template>

<style scoped>
select,
::picker(select) {
  appearance: base-select;
  border: 1px solid var(--line-strong);
  border-radius: 0.6em;
  background: var(--surface);
  color: var(--text);
}

select {
  align-items: center;
  width: 100%;
  min-height: 2.5em;
  padding: 0 1.9em 0 0.75em;
  cursor: pointer;
}

button {
  display: contents;
}

.chosen {
  padding-block: 0.1em;
  line-height: 1.05;
  white-space: normal;
  overflow-wrap: anywhere;
}

select[aria-invalid='true'] {
  border-color: var(--bad);
}

select::picker-icon {
  content: '';
  position: absolute;
  right: 0.8em;
  width: 0.5em;
  height: 0.5em;
  border: solid;
  border-width: 0 2px 2px 0;
  transform: translateY(-25%) rotate(45deg);
}

::picker(select) {
  max-width: min(30em, 90vw);
  margin-block: 0.3em;
  padding: 0.3em;
  box-shadow: 0 0.5em 1.5em var(--shadow);
}

option {
  padding: 0.4em 0.6em;
  border-radius: 0.4em;
  outline-offset: -3px;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
