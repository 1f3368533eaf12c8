<script setup lang="ts">
import { computed, ref } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import { hasMessage, labelled } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { currentGame } from '../table/current-game.ts';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import { formatRules, isVariant } from './format-rules.ts';
import { GAME_IDS, GAME_UIS } from './index.ts';

const game = ref<GameId>(currentGame.value?.game.id ?? GAME_IDS[0]);
const houseRules = computed(
  () => game.value === currentGame.value?.game.id && formatRules(game.value, currentGame.value.rules),
);
const { games } = useSettings().boot;
const variant = computed(() => isVariant(game.value, currentGame.value?.rules ?? {}) && games[game.value].variant);
const pages = useQuery(() => GAME_UIS[game.value].loadRules());
</script>

<template>
  <ChoiceGroup v-model="game" :label="t('history.game')" :options="labelled(GAME_IDS, 'game.', '.name')" hide-label />
  <p v-if="houseRules" class="path">
    <strong>{{ t(variant ? `variant.${variant.name}.title` : 'house.title') }}</strong> {{ houseRules }}
  </p>
  <component :is="pages.default" v-if="pages" />
  <small v-if="hasMessage(`rules.${game}.aim.ruling`)" class="soft">{{ t('rules.rulingText') }}</small>
</template>

<style scoped>
strong {
  margin-right: 0.3em;
}
</style>
