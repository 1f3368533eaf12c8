<script setup lang="ts">
// How strongly each profile played this game, and what that did to their rating.
import { call } from '../app/api.ts';
import { signed, t } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';
import { useStage } from '../table/stage.ts';

const props = defineProps<{ gameId: number }>();
const stage = useStage();
// The lines are known long before their figures, so the buttons below do not move when those arrive.
const seats = useQuery(() => call('ratings.seats', { gameId: props.gameId }));
const changes = useQuery(() => call('ratings.changes', { gameId: props.gameId }));

function formatChange(seat: number): string {
  const [name, found] = [stage.nameOf(seat), changes.value?.find((each) => each.seat === seat)];
  if (!found) return t(changes.value ? 'rating.nothingAtStake' : 'rating.working', { name });
  const { strength, rating, margin, change } = found;
  return change === null
    ? t('rating.first', { name, strength, rating, margin })
    : t('rating.changed', { name, strength, rating, change: signed(change) });
}
</script>

<template>
  <div v-if="seats?.length" class="inset rating" role="status">
    <p v-for="seat in seats" :key="seat" class="figures">{{ formatChange(seat) }}</p>
  </div>
</template>
