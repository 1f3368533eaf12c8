<script setup lang="ts">
import RuleSection from '../../table/RuleSection.vue';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';
import CatchPictures from '../cards/CatchPictures.vue';
import CreelBasket from './CreelBasket.vue';
</script>

<template>
  <RuleSection rule="angler.aim">
    <svg viewBox="0 0 120 100" style="width: 6em"><CreelBasket :cards="20" :seat="0" /></svg>
    <svg viewBox="0 0 120 100" style="width: 6em"><CreelBasket :cards="4" :seat="1" /></svg>
  </RuleSection>
  <RuleSection rule="angler.turn"
    ><CardFace rank="4" /><CardFace rank="K" /><CardFace rank="9" /><CardFace rank="7" class="lit"
  /></RuleSection>
  <CatchPictures game="angler" />
  <RuleSection rule="angler.count"><CardFace rank="8" /><CardBack /><CardBack /><CardBack /></RuleSection>
</template>
