<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';

defineProps<{ text: string }>();

// In a long form, the field may be far from the button that was pressed.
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
