<script setup lang="ts">
// Says why a game is not rated, or why a win over the computer does not mark it as beaten.
import { computed } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import { useSettings } from '../app/settings.ts';
import { isQuick, readRulesKey, STANDARD_RULES } from '../games/format-rules.ts';

const props = defineProps<{ game: GameSummary }>();
const { games } = useSettings().boot;

const cause = computed(() => {
  const { game, seats, origin, rules, coached, winner } = props.game;
  if (!games[game].hasChoices || !seats.some(({ profileId }) => profileId)) return undefined;
  if (coached && origin !== 'practice') return 'coached';
  if (winner === null || !seats[winner].profileId || !seats.some(({ computer }) => computer)) return undefined;
  if (origin === 'practice') return 'practice';
  return rules !== STANDARD_RULES && !isQuick(game, readRulesKey(rules)) ? 'houseRules' : undefined;
});
</script>

<template>
  <p v-if="cause" class="soft">
    <small>{{ t(`result.offLadder.${cause}`) }}</small>
  </p>
</template>
