<script setup lang="ts">
// A pile grows by a chip for each doubling of the amount from $25.
import { computed } from 'vue';
import ChipStack from './ChipStack.vue';

const props = defineProps<{ amount: number }>();
const chips = computed(() => Math.min(11, Math.max(1, Math.round(Math.log2(props.amount / 25)))));
</script>

<template>
  <ChipStack :chips="chips" class="pile" />
</template>

<style scoped>
.pile {
  position: relative;
  height: 5.6em;
}
</style>
