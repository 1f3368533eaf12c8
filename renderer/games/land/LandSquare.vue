<script setup lang="ts">
import JailArt from '../board/JailArt.vue';
import type { SquareArtProps } from '../board/layout.ts';
import BankArt from './BankArt.vue';
import PlotArt from './PlotArt.vue';

defineProps<SquareArtProps>();
</script>

<template>
  <PlotArt v-if="kind === 'property'" :owner="owner" :level="level" :district="district" :variety="index" />
  <JailArt v-else-if="kind === 'jail'" />
  <BankArt v-else />
</template>
