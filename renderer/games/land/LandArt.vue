<script setup lang="ts">
import DieFace from '../../ui/art/DieFace.vue';
import TileRow from '../board/TileRow.vue';
import TokenPiece from '../board/TokenPiece.vue';
import PlotArt from './PlotArt.vue';
</script>

<template>
  <TileRow v-slot="{ owner, level }">
    <PlotArt :owner="owner" :level="level" x="4" y="6" width="76" height="64" />
  </TileRow>
  <TokenPiece :seat="0" x="42" y="108" width="54" height="80" />
  <g transform="rotate(-14 130 160)"><DieFace :face="5" x="104" y="134" width="48" height="52" /></g>
  <g transform="rotate(12 180 160)"><DieFace :face="3" x="156" y="128" width="48" height="52" /></g>
  <TokenPiece :seat="1" x="210" y="108" width="54" height="80" />
</template>
