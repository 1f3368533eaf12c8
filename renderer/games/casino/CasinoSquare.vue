<script setup lang="ts">
import JailArt from '../board/JailArt.vue';
import type { SquareArtProps } from '../board/layout.ts';
import ChipsArt from './ChipsArt.vue';
import GoArt from './GoArt.vue';
import ShopArt from './ShopArt.vue';

defineProps<SquareArtProps>();
</script>

<template>
  <ShopArt v-if="kind === 'property'" :owner="owner" :price="price" :district="district" />
  <JailArt v-else-if="kind === 'jail'" />
  <GoArt v-else-if="kind === 'go'" />
  <ChipsArt v-else />
</template>
