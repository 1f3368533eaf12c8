<script setup lang="ts">
import AppLogo from '../art/AppLogo.vue';

defineProps<{ title: string; text: string }>();
</script>

<template>
  <div class="empty stack">
    <AppLogo />
    <strong>{{ title }}</strong>
    <p class="soft">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  gap: 0.5em;
  padding: 2em 1em;
  text-align: center;
}

svg {
  width: 3.6em;
}

strong {
  font: 620 1.2em var(--font-display);
}

p {
  max-width: 34em;
}
</style>
