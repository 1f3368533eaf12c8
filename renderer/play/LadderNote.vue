<script setup lang="ts">
// Says why a win over the computer does not mark it as beaten.
import { computed } from 'vue';
import type { Seat } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { isQuick, readRulesKey, STANDARD_RULES } from '../games/format-rules.ts';

const props = defineProps<{ gameId: number; winner: Seat }>();
const { games } = useSettings().boot;
const summary = useQuery(() => call('games.summary', { gameId: props.gameId }));

const cause = computed(() => {
  if (!summary.value || props.winner.profileId === null) return undefined;
  const { game, seats, origin, rules, coached } = summary.value;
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
