<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';

defineProps<{ text: string }>();

// The error is scrolled into view, because in a long form its field may be far from the button that was pressed.
const line = useTemplateRef('line');
onMounted(() => line.value?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <p ref="line" class="bad" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
