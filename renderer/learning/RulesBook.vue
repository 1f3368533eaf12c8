<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameId } from '../../engine/definition.ts';
import { GAMES, labelled } from '../options.ts';
import { wordRules } from '../setup/rule-words.ts';
import { inForce, wordInForce } from '../setup/rules-in-force.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import RulePicture from './RulePicture.vue';

const game = ref<GameId>(inForce.value?.game ?? GAMES[0]);
const houseRules = computed(() => game.value === inForce.value?.game && wordRules(inForce.value.rules));

const SECTIONS: Record<GameId, string[]> = {
  hook: ['aim', 'match', 'jack'],
  land: ['aim', 'build', 'corners'],
  casino: ['aim', 'street', 'bet'],
};
</script>

<template>
  <ChoiceGroup v-model="game" :label="$t('history.game')" :options="labelled(GAMES, 'game.*.name')" hide-label />
  <p v-if="houseRules" class="path">
    <strong>{{ $t('house.title') }}</strong> {{ houseRules }}
  </p>
  <section v-for="rule in SECTIONS[game].map((section) => `${game}.${section}`)" :key="rule">
    <RulePicture :rule="rule" />
    <div class="stack">
      <h3>{{ wordInForce(`rules.${rule}.title`) }}</h3>
      <p>{{ wordInForce(`rules.${rule}.text`) }}</p>
      <small v-if="$te(`rules.${rule}.ruling`)" class="soft">
        <strong>{{ $t('rules.ruling') }}</strong> {{ wordInForce(`rules.${rule}.ruling`) }}
      </small>
    </div>
  </section>
  <small class="soft">{{ $t('rules.rulingText') }}</small>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6em 1.2em;
}

.stack {
  flex: 1 1 18em;
  gap: 0.2em;
}

strong {
  margin-right: 0.3em;
}
</style>
