<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Finish } from '../../engine/core/prompt.ts';
import type { View } from '../../engine/core/view.ts';
import { call } from '../api.ts';
import { CROWN } from '../art/shapes.ts';
import { ROOMS } from '../games/index.ts';
import SeatAvatar from '../profiles/SeatAvatar.vue';
import { wordInForce } from '../setup/rules-in-force.ts';
import { useMatch } from '../stores/match.ts';
import { useStage } from '../stores/stage.ts';
import AppButton from '../ui/AppButton.vue';
import NamedText from '../ui/NamedText.vue';
import ConfettiBurst from './ConfettiBurst.vue';
import ResultRanking from './ResultRanking.vue';
import SeriesScore from './SeriesScore.vue';
import { wordEvent } from './words.ts';

const props = defineProps<{ gameId: number; finish: Finish; view: View }>();
const router = useRouter();
const stage = useStage();
const match = useMatch();

const winner = computed(() => (props.finish.winner === null ? undefined : stage.seats[props.finish.winner]));
/** The loser that it names is the runner-up. */
const sentence = computed(() => {
  const { finish, view } = props;
  const [first, second] = finish.ranking;
  return wordInForce(`result.${finish.ending}`, {
    winner: winner.value?.name,
    loser: stage.nameOf(second),
    round: view.round,
    lead: ROOMS[view.game].wordScore(view.scores[first] - view.scores[second]),
  });
});

// The card takes the focus and not its first button, so that a late Space does not start a rematch.
const card = useTemplateRef('card');
onMounted(() => card.value?.focus());

async function rematch(): Promise<void> {
  await router.replace(`/table/${await call('match.rematch', { gameId: props.gameId })}`);
}
</script>

<template>
  <div class="veil">
    <ConfettiBurst v-if="winner && !winner.computer" />
    <section ref="card" tabindex="-1" class="result on-paper stack" aria-labelledby="verdict">
      <div v-if="winner" class="champion">
        <svg viewBox="-11 -8 22 14" aria-hidden="true"><path :d="CROWN" /></svg>
        <SeatAvatar :seat="winner" />
      </div>
      <h2 id="verdict">
        <NamedText v-if="winner" message="result.wins" :name="winner.name" />
        <template v-else>{{ $t('result.draw') }}</template>
      </h2>
      <p class="soft">{{ sentence }}</p>
      <ResultRanking v-if="view.scores.length <= 4" :finish="finish" :view="view" />
      <SeriesScore :game-id="gameId" />
      <p v-if="match.lastSkip" class="soft">
        <small>{{ wordEvent(match.lastSkip) }}</small>
      </p>
      <div class="row wrap">
        <AppButton look="main" icon="again" @click="rematch">{{
          $t(match.visit?.origin === 'practice' ? 'result.rematchCounts' : 'result.rematch')
        }}</AppButton>
        <AppButton :to="`/games/${gameId}`">{{ $t('result.details') }}</AppButton>
        <AppButton to="/">{{ $t('result.home') }}</AppButton>
      </div>
    </section>
  </div>
</template>

<style scoped>
.veil {
  position: absolute;
  z-index: 5;
  inset: 0;
  display: grid;
  place-items: center;
  background: var(--scrim);
}

.result {
  position: relative;
  align-items: center;
  gap: 0.6em;
  width: 33em;
  max-height: 98cqh;
  padding: 1.1em 1.8em 1.4em;
  overflow-y: auto;
  border: 0.2em solid var(--brass);
  border-radius: 1em;
  background: var(--paper);
  box-shadow: 0 1em 3em var(--shadow-deep);
  text-align: center;
  overflow-wrap: anywhere;
  outline: none;
  animation: arrive 0.45s var(--ease-out);
}

.champion {
  font-size: 2.4em;
}

.champion > svg {
  width: 1.2em;
  margin: auto;
  fill: var(--brass);
  stroke: var(--brass-deep);
  stroke-width: 0.8;
  stroke-linejoin: round;
}

h2 {
  font-size: 2.1em;
}

.wrap {
  justify-content: center;
}

@keyframes arrive {
  from {
    transform: scale(0.85);
  }
}
</style>
