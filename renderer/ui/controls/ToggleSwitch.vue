<script setup lang="ts">
defineProps<{ label: string; hint?: string; shortcut?: string }>();
const on = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="row">
    <input v-model="on" type="checkbox" role="switch" :aria-keyshortcuts="shortcut" />
    <span>
      {{ label }}
      <small v-if="hint" class="soft">{{ hint }}</small>
    </span>
    <kbd v-if="shortcut" aria-hidden="true">{{ shortcut }}</kbd>
  </label>
</template>

<style scoped>
label {
  font-weight: 550;
  text-align: start;
  cursor: pointer;
}

small {
  display: block;
  font-weight: 400;
}

input {
  flex: none;
  width: 2.5em;
  height: 1.5em;
  margin: 0;
  padding: 0.2em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface-sunk);
  appearance: none;
  cursor: inherit;
}

input::before {
  content: '';
  display: block;
  width: 0;
  border: 0.48em solid var(--line-strong);
  border-radius: 50%;
  transition: transform 0.15s;
}

input:checked {
  background: var(--accent);
}

input:checked::before {
  border-color: var(--on-accent);
  transform: translateX(1em);
}
</style>
