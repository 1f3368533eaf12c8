<script setup lang="ts">
import { useId } from 'vue';
import FieldError from './FieldError.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; hideLabel?: boolean; error?: string }>();
const text = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="stack field">
    <label :for="id" :class="hideLabel ? 'unseen' : 'label'">{{ label }}</label>
    <input
      :id="id"
      v-model="text"
      maxlength="200"
      autocomplete="off"
      :aria-invalid="Boolean(error)"
      :aria-describedby="error ? `${id}-error` : undefined"
      v-bind="$attrs"
    />
    <FieldError v-if="error" :id="`${id}-error`" :text="error" />
  </div>
</template>

<style scoped>
input {
  width: 100%;
  min-height: 2.5em;
  padding: 0 0.75em;
  border: 1px solid var(--line-strong);
  border-radius: 0.6em;
  background: var(--surface);
}

input::placeholder {
  color: var(--text-soft);
}

input[aria-invalid='true'] {
  border-color: var(--bad);
}
</style>
