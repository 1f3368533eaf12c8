<script setup lang="ts">
// A die that would be left for the next move is dark, so that it is not mistaken for one on offer.
import DieFace from '../../ui/art/DieFace.vue';

defineProps<{ face: number }>();
</script>

<template>
  <DieFace :face="face" class="dark" />
</template>

<style scoped>
.dark {
  --paper: var(--hull);
  --stone: var(--foam);
  --ink: var(--foam);
  --coral: var(--foam);
}
</style>
