<script setup lang="ts">
// This component shows the throw that reaches a square. A throw above 6 is split as evenly as possible over two dice.
import { computed } from 'vue';
import DieFace from '../../ui/art/DieFace.vue';

const props = defineProps<{ points: number }>();
const faces = computed(() => {
  const { points } = props;
  return points > 6 ? [Math.ceil(points / 2), Math.floor(points / 2)] : [points];
});
</script>

<template>
  <span class="reach"><DieFace v-for="(face, index) in faces" :key="index" :face="face" /></span>
</template>

<style scoped>
.reach {
  display: flex;
  gap: 1px;
  padding: 1px;
  border-radius: 0.35em;
  background: var(--ink);
}

svg {
  width: 1.05em;
}
</style>
