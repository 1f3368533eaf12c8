<script setup lang="ts">
// These buttons follow a game: play again, review the game, or face the next opponent.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Review } from '../../engine/records/review.ts';
import { call } from '../app/api.ts';
import { noun } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';
import { isVariant, readRulesKey } from '../games/format-rules.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ game: GameSummary; review?: Review | null }>();
const router = useRouter();
const { seats } = useStage();

const hasLesson = computed(
  () =>
    props.review?.kind === 'board' && props.review.players.some(({ lesson }, seat) => lesson && !seats[seat].computer),
);

/** A next opponent is offered only if the player has just beaten one of their choosing, and is advised a stronger. */
const nextOpponent = useQuery(async () => {
  const { game, rules, seats, winner, match, countsFor } = props.game;
  const profileId = winner === null ? null : seats[winner].profileId;
  const beaten = seats.length === 2 ? seats.find(({ computer }) => computer)?.computer : undefined;
  if (!profileId || !beaten || match?.status === 'unfinished' || countsFor.calendar) return undefined;
  const { suggested } = await call('ratings.ladder', { profileId, game, rules });
  return suggested && OPPONENTS.indexOf(suggested) > OPPONENTS.indexOf(beaten) ? suggested : undefined;
});

/** The next opponent was suggested by the rating for this game's rules, so the set-up opens at those rules. */
const nextSetUp = computed(() => {
  const { game, rules } = props.game;
  return `/new/${game}?opponent=${nextOpponent.value}&variant=${isVariant(game, readRulesKey(rules))}`;
});

async function playAgain(how: 'play.rematch' | 'play.nextInMatch'): Promise<void> {
  await router.replace(`/table/${await call(how, { gameId: props.game.id })}`);
}
</script>

<template>
  <!-- The next opponent is learnt late, so that button goes on top, where it moves none of the others. -->
  <div class="stack">
    <AppButton v-if="nextOpponent" look="main" :to="nextSetUp">{{
      t('ladder.playNext', { name: noun(`opponent.${nextOpponent}.name`) })
    }}</AppButton>
    <AppButton
      v-if="game.match?.status === 'unfinished'"
      look="main"
      icon="play"
      @click="playAgain('play.nextInMatch')"
      >{{ t('match.next') }}</AppButton
    >
    <AppButton v-else :look="nextOpponent ? undefined : 'main'" icon="again" @click="playAgain('play.rematch')">{{
      t(game.countsFor.statistics ? 'result.rematch' : 'result.rematchCounts')
    }}</AppButton>
    <div class="row wrap others">
      <AppButton :to="`/games/${game.id}`">{{ t(hasLesson ? 'result.lesson' : 'result.details') }}</AppButton>
      <slot />
    </div>
  </div>
</template>

<style scoped>
div {
  gap: 0.4em;
}

.others > :deep(*) {
  flex: auto;
  padding-inline: 0.4em;
}
</style>
