<script setup lang="ts">
// This component shows both scores of a game that began as a challenge, and nothing for any other game.
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useQuery, useQueryFailures } from '../app/use-query.ts';
import ChallengeScores from './ChallengeScores.vue';
import ChangedCharacters from './ChangedCharacters.vue';

const props = defineProps<{ gameId: number; game: GameId; isExpected?: boolean }>();
const failures = useQueryFailures();
const result = useQuery(() => call('challenge.result', { gameId: props.gameId }));
</script>

<template>
  <ChallengeScores
    v-if="result"
    :game="game"
    :rows="[
      { name: t('challenge.sender'), score: result.toBeat },
      ...(result.own ? [{ name: result.name, score: result.own }] : []),
    ]"
  >
    <ChangedCharacters :changed="result.changed" />
  </ChallengeScores>
  <p v-else-if="isExpected && failures.size === 0" class="inset soft">{{ t('challenge.working') }}</p>
</template>
