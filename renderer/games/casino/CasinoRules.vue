<script setup lang="ts">
import RuleSection from '../../table/RuleSection.vue';
import DieFace from '../../ui/art/DieFace.vue';
import TokenPiece from '../board/TokenPiece.vue';
import ChipsArt from './ChipsArt.vue';
import GoArt from './GoArt.vue';
import ShopArt from './ShopArt.vue';
</script>

<template>
  <RuleSection rule="casino.aim"><TokenPiece :seat="0" /><GoArt class="tile" /><DieFace :face="5" /></RuleSection>
  <RuleSection rule="casino.street">
    <ShopArt
      v-for="(owner, index) in [1, 1, null]"
      :key="index"
      :owner="owner"
      :price="250 - index * 100"
      class="tile"
    />
  </RuleSection>
  <RuleSection rule="casino.bet"><ChipsArt class="tile" /><DieFace :face="6" house /></RuleSection>
  <RuleSection rule="casino.several"><TokenPiece v-for="seat in 4" :key="seat" :seat="seat - 1" /></RuleSection>
</template>
