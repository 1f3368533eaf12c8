<script setup lang="ts">
import DieFace from '../../ui/art/DieFace.vue';
import TileRow from '../board/TileRow.vue';
import ChipsArt from './ChipsArt.vue';
import ShopArt from './ShopArt.vue';
</script>

<template>
  <TileRow v-slot="{ owner, price }"><ShopArt :owner="owner" :price="price" y="6" width="84" height="64" /></TileRow>
  <ChipsArt x="42" y="98" width="146" height="102" />
  <g transform="rotate(16 220 160)"><DieFace :face="6" house x="190" y="128" width="56" height="60" /></g>
</template>
