<script setup lang="ts">
// These buttons follow a game: play again, review the game, or face the next opponent.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { Review } from '../../engine/records/review.ts';
import { call } from '../app/api.ts';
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

/** The Otter is offered to a player who has just beaten a character rated below them, or lost to one rated above. */
const nextOtter = useQuery(async () => {
  const { game, rules, seats, winner, match, countsFor } = props.game;
  const own = seats.findIndex(({ profileId }) => profileId);
  if (seats.length !== 2 || own < 0 || match?.status === 'unfinished' || countsFor.calendar) return undefined;
  const [{ profileId }, { computer }] = [seats[own], seats[1 - own]];
  if (!profileId || !computer || computer === 'otter') return undefined;
  const { characters } = await call('ratings.ladder', { profileId, game, rules });
  const otter = await call('play.otter', {
    game,
    houseRules: readRulesKey(rules),
    seatCount: 2,
    profileIds: [profileId],
  });
  if (!characters || !otter || otter.basis === 'newcomer') return undefined;
  const lead = otter.rating - characters[computer];
  return (winner === own ? lead > 0 : lead < 0) ? otter.rating : undefined;
});

/** The Otter's rating is the player's for this game's rules, so the set-up opens at those rules. */
const nextSetUp = computed(() => {
  const { game, rules } = props.game;
  return `/new/${game}?opponent=otter&variant=${isVariant(game, readRulesKey(rules))}`;
});

async function playAgain(how: 'play.rematch' | 'play.nextInMatch'): Promise<void> {
  await router.replace(`/table/${await call(how, { gameId: props.game.id })}`);
}
</script>

<template>
  <!-- The next opponent is learnt late, so that button goes on top, where it moves none of the others. -->
  <div class="stack">
    <AppButton v-if="nextOtter" look="main" :to="nextSetUp">{{
      t('ladder.playNext', { rating: nextOtter })
    }}</AppButton>
    <AppButton
      v-if="game.match?.status === 'unfinished'"
      look="main"
      icon="play"
      @click="playAgain('play.nextInMatch')"
      >{{ t('match.next') }}</AppButton
    >
    <AppButton v-else :look="nextOtter ? undefined : 'main'" icon="again" @click="playAgain('play.rematch')">{{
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
