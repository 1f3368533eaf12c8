<script setup lang="ts">
import RuleSection from '../../table/RuleSection.vue';
import DieFace from '../../ui/art/DieFace.vue';
import JailArt from '../board/JailArt.vue';
import TokenPiece from '../board/TokenPiece.vue';
import BankArt from './BankArt.vue';
import PlotArt from './PlotArt.vue';
</script>

<template>
  <RuleSection rule="land.aim">
    <TokenPiece :seat="0" /><DieFace :face="4" /><DieFace :face="3" /><TokenPiece :seat="1" />
  </RuleSection>
  <RuleSection rule="land.build">
    <PlotArt v-for="level in 4" :key="level" :owner="0" :level="level - 1" class="tile" />
  </RuleSection>
  <RuleSection rule="land.corners"><BankArt class="tile" /><JailArt class="tile" /></RuleSection>
  <RuleSection rule="land.quick"><BankArt class="tile" /><PlotArt :owner="1" :level="2" class="tile" /></RuleSection>
  <RuleSection rule="land.several"><TokenPiece v-for="seat in 4" :key="seat" :seat="seat - 1" /></RuleSection>
</template>
