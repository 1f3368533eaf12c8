<script setup lang="ts">
import { ref } from 'vue';
import { useRoute } from 'vue-router';
import type { GameId } from '../../engine/definition.ts';
import { GAMES, labelled } from '../options.ts';
import { useMatch } from '../stores/match.ts';
import { useStage } from '../stores/stage.ts';
import { wordRules } from '../setup/rule-words.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import RulePicture from './RulePicture.vue';

const route = useRoute();
const stage = useStage();
const match = useMatch();
const game = ref<GameId>(stage.view?.game ?? GAMES.find((id) => id === route.params.game) ?? GAMES[0]);

const SECTIONS: Record<GameId, string[]> = {
  hook: ['aim', 'match', 'jack'],
  land: ['aim', 'build', 'corners'],
  casino: ['aim', 'street', 'bet'],
};
</script>

<template>
  <ChoiceGroup v-model="game" :label="$t('history.game')" :options="labelled(GAMES, 'game.*.name')" hide-label />
  <p v-if="match.visit && game === stage.view?.game && wordRules(match.visit.houseRules)" class="path">
    <strong>{{ $t('house.title') }}</strong> {{ wordRules(match.visit.houseRules) }}
  </p>
  <section v-for="rule in SECTIONS[game].map((section) => `${game}.${section}`)" :key="rule">
    <RulePicture :rule="rule" />
    <div class="stack">
      <h3>{{ $t(`rules.${rule}.title`) }}</h3>
      <p>{{ $t(`rules.${rule}.text`) }}</p>
      <small v-if="$te(`rules.${rule}.ruling`)" class="soft">
        <strong>{{ $t('rules.ruling') }}</strong> {{ $t(`rules.${rule}.ruling`) }}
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
