<script setup lang="ts">
// Says why a win over the computer does not mark it as beaten.
import { computed } from 'vue';
import type { GameSummary, Seat } from '../../electron/contract/index.ts';
import { useSettings } from '../app/settings.ts';
import { isQuick, readRulesKey, STANDARD_RULES } from '../games/format-rules.ts';

const props = defineProps<{ game: GameSummary; winner: Seat }>();
const { games } = useSettings().boot;

const cause = computed(() => {
  if (props.winner.profileId === null) return undefined;
  const { game, seats, origin, rules, coached } = props.game;
  if (!games[game].hasChoices || !seats.some(({ computer }) => computer)) return undefined;
  if (origin === 'practice') return 'practice';
  if (rules !== STANDARD_RULES && !isQuick(game, readRulesKey(rules))) return 'houseRules';
  return coached ? 'coached' : undefined;
});
</script>

<template>
  <p v-if="cause" class="soft">
    <small>{{ t(`result.offLadder.${cause}`) }}</small>
  </p>
</template>
