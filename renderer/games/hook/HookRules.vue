<script setup lang="ts">
import type { Rank } from '../../../engine/games/cards/deck.ts';
import RuleSection from '../../table/RuleSection.vue';
import CardBack from '../cards/CardBack.vue';
import CardFace from '../cards/CardFace.vue';

/** A row of cards, and the first of them that is caught. */
const CATCHES: Record<'match' | 'jack', { ranks: Rank[]; from: number }> = {
  match: { ranks: ['K', '7', '3', '7'], from: 1 },
  jack: { ranks: ['5', 'Q', 'A', 'J'], from: 0 },
};
</script>

<template>
  <RuleSection rule="hook.aim"><CardBack /><CardFace rank="9" /><CardFace rank="2" /></RuleSection>
  <RuleSection v-for="({ ranks, from }, rule) in CATCHES" :key="rule" :rule="`hook.${rule}`">
    <CardFace v-for="(rank, index) in ranks" :key="index" :rank="rank" :class="{ caught: index >= from }" />
  </RuleSection>
</template>

<style scoped>
.caught {
  border-radius: 0.3em;
  box-shadow: 0 0 0 0.18em var(--brass);
  transform: translateY(-0.3em);
}
</style>
