<script setup lang="ts">
import { computed } from 'vue';
import { currentGame } from '../../table/current-game.ts';
import RuleSection from '../../table/RuleSection.vue';
import DieFace from '../../ui/art/DieFace.vue';
import FerryArt from './FerryArt.vue';
import PlotArt from './PlotArt.vue';

/** Each rule is illustrated by a few plots, given by the length of their street and whether they have a house. */
const PICTURES = {
  streets: [{ street: 3 }, { street: 3 }, { street: 3 }],
  lone: [
    { street: 1, isExposed: true },
    { street: 1, hasHouse: true },
  ],
  tolls: [{ street: 2 }, { street: 2, hasHouse: true }],
};
/** Away from Quayside's own screens, the page describes buy-outs too. */
const isPlain = computed(() => currentGame.value?.game.id === 'quayside' && !currentGame.value.rules.buyOuts);
</script>

<template>
  <RuleSection rule="quayside.dice">
    <DieFace v-for="face in [3, 5, 1, 4]" :key="face" :face="face" :class="{ lit: face === 5 }" />
  </RuleSection>
  <RuleSection v-for="(plots, rule, owner) in PICTURES" :key="rule" :rule="`quayside.${rule}`">
    <svg class="plots" :viewBox="`0 -12 ${108 * plots.length} 72`" :style="{ width: `${4.8 * plots.length}em` }">
      <g v-for="(plot, index) in plots" :key="index" :transform="`translate(${108 * index})`">
        <PlotArt :owner="owner" v-bind="plot" />
      </g>
    </svg>
  </RuleSection>
  <RuleSection v-if="!isPlain" rule="quayside.buyOuts">
    <svg class="plots" viewBox="0 -12 324 72" style="width: 14.4em">
      <PlotArt :owner="1" :street="1" has-house />
      <g transform="translate(108)"><PlotArt :owner="0" :street="1" is-exposed /></g>
      <g transform="translate(216)"><PlotArt :owner="1" :street="1" is-exposed /></g>
    </svg>
  </RuleSection>
  <RuleSection rule="quayside.ferries">
    <svg class="plots afloat" viewBox="0 -6 108 66" style="width: 8em"><FerryArt /></svg>
  </RuleSection>
  <RuleSection rule="quayside.aim">
    <svg class="plots" viewBox="0 -12 216 72" style="width: 13em">
      <PlotArt :owner="0" :street="6" />
      <g transform="translate(108)"><PlotArt :owner="0" :street="6" /></g>
    </svg>
  </RuleSection>
</template>

<style scoped>
.plots {
  border-radius: 0.3em;
  background: var(--quay);
}

.afloat {
  background: var(--water);
}
</style>
