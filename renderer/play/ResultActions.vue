<script setup lang="ts">
// What to do after a game: again, the lesson, or the next opponent.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { Seat } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Review } from '../../engine/records/review.ts';
import { call } from '../app/api.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number; game: GameId; winner?: Seat; review?: Review | null }>();
const router = useRouter();
const live = useLiveGame();
const { seats } = useStage();

const hasLesson = computed(
  () =>
    props.review?.kind === 'board' && props.review.players.some(({ lesson }, seat) => lesson && !seats[seat].computer),
);

/** Only a step up, from a character at this table that the winner has now beaten unaided. */
const nextOpponent = useQuery(async () => {
  const profileId = props.winner?.profileId;
  if (!profileId || !useSettings().boot.games[props.game].hasChoices) return undefined;
  const { beaten, next } = await call('ladder.open', { profileId, game: props.game });
  const below = next && OPPONENTS[OPPONENTS.indexOf(next) - 1];
  return below && beaten.includes(below) && seats.some(({ computer }) => computer === below) ? next : undefined;
});

async function rematch(): Promise<void> {
  await router.replace(`/table/${await call('play.rematch', { gameId: props.gameId })}`);
}
</script>

<template>
  <AppButton v-if="nextOpponent" look="main" :to="`/new/${game}?opponent=${nextOpponent}`">{{
    t('ladder.playNext', { name: t(`opponent.${nextOpponent}.name`) })
  }}</AppButton>
  <AppButton :look="nextOpponent ? undefined : 'main'" icon="again" @click="rematch">{{
    t(live.visit?.origin === 'played' ? 'result.rematch' : 'result.rematchCounts')
  }}</AppButton>
  <AppButton :to="`/games/${gameId}`" class="review">{{ t(hasLesson ? 'result.lesson' : 'result.details') }}</AppButton>
  <AppButton to="/">{{ t('result.home') }}</AppButton>
</template>

<style scoped>
/* Its name can change under the pointer, and its place must not. */
.review {
  min-width: 9.2em;
}
</style>
