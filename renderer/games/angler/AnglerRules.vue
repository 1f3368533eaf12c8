<script setup lang="ts">
import type { Rank } from '../../../engine/games/cards/deck.ts';
import RuleSection from '../../table/RuleSection.vue';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';
import CreelBasket from './CreelBasket.vue';

/** Some cards, and the first of them that is lit. */
const PICTURES: Record<'turn' | 'match' | 'jack', { ranks: Rank[]; from: number }> = {
  turn: { ranks: ['4', 'K', '9', '7'], from: 3 },
  match: { ranks: ['K', '7', '3', '7'], from: 1 },
  jack: { ranks: ['5', 'Q', 'A', 'J'], from: 0 },
};
</script>

<template>
  <RuleSection rule="angler.aim">
    <svg viewBox="0 0 120 100" style="width: 6em"><CreelBasket :cards="20" :seat="0" /></svg>
    <svg viewBox="0 0 120 100" style="width: 6em"><CreelBasket :cards="4" :seat="1" /></svg>
  </RuleSection>
  <RuleSection v-for="({ ranks, from }, rule) in PICTURES" :key="rule" :rule="`angler.${rule}`">
    <CardFace v-for="(rank, index) in ranks" :key="index" :rank="rank" :class="{ lit: index >= from }" />
  </RuleSection>
  <RuleSection rule="angler.count"><CardFace rank="8" /><CardBack /><CardBack /><CardBack /></RuleSection>
</template>

<style scoped>
.lit {
  border-radius: 0.3em;
  box-shadow: 0 0 0 0.18em var(--brass);
  transform: translateY(-0.3em);
}
</style>
