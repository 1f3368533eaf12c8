<script setup lang="ts">
// This list shows how strongly each profile played this game, and how their rating changed.
import { computed } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { signed, t } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useQuery, useQueryFailures } from '../app/use-query.ts';

const props = defineProps<{ game: GameSummary }>();

// The rows are drawn before their numbers have loaded, so that the buttons below do not move later.
const seats = computed(() => props.game.countsFor.seats.flatMap(({ rated }, seat) => (rated ? seat : [])));
const changes = useQuery(() => call('ratings.changes', { gameId: props.game.id }));
const failures = useQueryFailures();

function formatChange(seat: number): string {
  const { helpedFrom } = props.game.seats[seat];
  const name = seatName(props.game.seats[seat]);
  if (!changes.value) return t('rating.working', { name });
  const found = changes.value.find((each) => each.seat === seat);
  if (!found) return t(helpedFrom === null ? 'rating.nothingAtStake' : 'rating.nothingBeforeHelp', { name });
  const { strength, rating, margin, change } = found;
  return change === null
    ? t('rating.first', { name, strength, rating, margin })
    : t('rating.changed', { name, strength, rating, change: signed(change) });
}
</script>

<template>
  <div v-if="seats.length > 0 && (changes || failures.size === 0)" class="inset rating" role="status">
    <p v-for="seat in seats" :key="seat" class="figures">{{ formatChange(seat) }}</p>
    <small v-if="changes?.some(({ isOld }) => isOld)" class="soft">{{ t('rating.oldText') }}</small>
  </div>
</template>
