<script setup lang="ts">
// This component shows the throw that reaches a square: a die's face, or a number if it takes two dice.
import DieFace from '../../ui/art/DieFace.vue';

defineProps<{ points: number }>();
</script>

<template>
  <span class="reach figures">
    <DieFace v-if="points <= 6" :face="points" />
    <template v-else>{{ points }}</template>
  </span>
</template>

<style scoped>
.reach {
  display: grid;
  place-items: center;
  min-width: 1.35em;
  padding: 1px;
  border-radius: 0.45em;
  background: var(--ink);
  color: var(--paper);
  font-size: max(11px, 0.8em);
  font-weight: 700;
  letter-spacing: -0.06em;
  line-height: 1.2;
}

svg {
  width: 1.5em;
}
</style>
