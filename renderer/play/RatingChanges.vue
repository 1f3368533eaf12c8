<script setup lang="ts">
// This list shows how each profile's rating changed, or why the game is not in it.
import { computed } from 'vue';
import type { GameSummary, RatingChange } from '../../electron/contract/index.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import { call } from '../app/api.ts';
import { asSentence, sentences, signed, t } from '../app/i18n.ts';
import { seatName, shorten } from '../app/names.ts';
import { useQuery, useQueryFailures } from '../app/use-query.ts';
import { useSpoken } from '../table/speech.ts';

const props = defineProps<{ game: GameSummary }>();

const changes = useQuery(() => call('ratings.changes', { gameId: props.game.id }));
const failures = useQueryFailures();

function formatChange(seat: number, name: Noun, found?: RatingChange): string {
  if (!changes.value) return failures.size > 0 ? '' : t('rating.working', { name });
  const wasHelped = props.game.seats[seat].helpedFrom !== null;
  if (!found) return t(wasHelped ? 'rating.nothingBeforeHelp' : 'rating.nothingAtStake', { name });
  const { rating, change } = found;
  return change === null
    ? t('rating.first', { name, rating })
    : t('rating.changed', { name, rating, change: signed(change) });
}

const rows = computed(() =>
  props.game.countsFor.seats.flatMap(({ rated, whyNot }, seat) => {
    const name = shorten(seatName(props.game.seats[seat]));
    const found = changes.value?.find((each) => each.seat === seat);
    const [text, note] = [rated && formatChange(seat, name, found), whyNot && t(`result.unrated.${whyNot}`, { name })];
    return text || note ? { seat, found, text, note } : [];
  }),
);
useSpoken(
  () => changes.value && sentences(...rows.value.flatMap(({ text, note }) => [text && asSentence(text), note])),
);
</script>

<template>
  <div v-if="rows.length > 0" class="inset rating stack">
    <div v-for="{ seat, found, text, note } in rows" :key="seat">
      <p v-if="text" :class="['figures', { known: found }]">{{ text }}</p>
      <small v-if="found?.isProvisional" class="soft">{{ t('rating.provisional') }}</small>
      <small v-if="note" class="soft">{{ note }}</small>
    </div>
    <small v-if="changes?.some(({ isOld }) => isOld)" class="soft">{{ t('rating.oldText') }}</small>
  </div>
</template>

<style scoped>
.rating {
  gap: 0.3em;
  padding-inline: 0.4em;
}

.known {
  font-weight: 650;
}

small {
  display: block;
}
</style>
