<script setup lang="ts">
// This component shows the rules that both card games share, each beside a row of cards with the catch highlighted.
import type { KeyPart } from '../../../engine/core/messages.ts';
import RuleSection from '../../table/RuleSection.vue';
import CardFace from './CardFace.vue';

defineProps<{ game: KeyPart<'rules.', '.jack.text'> }>();
const CATCHES = {
  match: { ranks: ['K', '7', '3', '7'], from: 1 },
  jack: { ranks: ['5', 'Q', 'A', 'J'], from: 0 },
} as const;
</script>

<template>
  <RuleSection v-for="({ ranks, from }, rule) in CATCHES" :key="rule" :rule="`${game}.${rule}`">
    <CardFace v-for="(rank, index) in ranks" :key="index" :rank="rank" :class="{ lit: index >= from }" />
  </RuleSection>
</template>
