<script setup lang="ts">
import RuleSection from '../../table/RuleSection.vue';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';
import CatchPictures from '../cards/CatchPictures.vue';
</script>

<template>
  <RuleSection rule="hook.aim"><CardBack /><CardFace rank="9" /><CardFace rank="2" /></RuleSection>
  <CatchPictures game="hook" />
  <RuleSection rule="hook.quick"><CardBack v-for="card in 3" :key="card" /></RuleSection>
</template>
