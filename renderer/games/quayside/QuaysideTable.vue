<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { QuaysideEvent, QuaysidePreview, QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { useKeys } from '../../app/use-keys.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useLiveGame } from '../../table/live-game.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import { isCrowded } from '../board/layout.ts';
import TableTalk from '../board/TableTalk.vue';
import BrokenPlot from './BrokenPlot.vue';
import CrossingCoins from './CrossingCoins.vue';
import DiceLeft from './DiceLeft.vue';
import FerryCrossing from './FerryCrossing.vue';
import HarbourWater from './HarbourWater.vue';
import QuayRing from './QuayRing.vue';
import ScorePlate from './ScorePlate.vue';
import ScoreRace from './ScoreRace.vue';
import SharedDice from './SharedDice.vue';
import { useDeal } from './use-deal.ts';
import WalkwayPieces from './WalkwayPieces.vue';

const props = defineProps<TableProps<QuaysideView, QuaysidePreview>>();
const stage = useStage();
const live = useLiveGame();
const motionOf = useMotion<QuaysideEvent>();
const { deal, shown, isPaying } = useDeal(() => props.view);

/** `pointed` is the face of the die under the pointer, whether in the middle or on the ring. */
const pointed = ref<number>();
const options = computed(() => props.preview ?? []);
const mayTake = computed(() => live.shown?.next === 'choice');
const advised = computed(() => (stage.marks.find(({ isAdvised }) => isAdvised)?.step as TakeDie | undefined)?.face);
const landing = computed(() => motionOf('landed'));
const changes = computed(() => (isPaying.value ? undefined : landing.value?.event.changes));

function take(face: number): void {
  const step: TakeDie = { kind: 'take', face };
  if (!mayTake.value) stage.hurry();
  else if (props.view.dice.includes(face)) live.choose(step);
}

watch(options, () => (pointed.value = undefined));
useKeys(Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, () => take(face)])));
</script>

<template>
  <div class="board on-felt">
    <HarbourWater :is-night="view.roundsLeft === 0" />
    <QuayRing :view="shown" />
    <div :class="['middle', { crowded: isCrowded(view) }]">
      <FerryCrossing :view="view" />
      <div class="plates">
        <ScorePlate
          v-for="(_, seat) in view.scores"
          :key="seat"
          :seat="seat"
          :view="shown"
          :change="(stage.count?.latest?.amounts ?? changes)?.[seat]"
        />
      </div>
      <TableTalk />
      <ScoreRace v-if="stage.count" :count="stage.count" :scores="view.scores" />
      <SharedDice v-else v-model:pointed="pointed" :view="view" :options="options" :may-take="mayTake" @take="take" />
      <div class="foot">
        <DiceLeft :options="options" :pointed="pointed" />
        <div class="row question"><slot /></div>
      </div>
    </div>
    <BrokenPlot
      v-if="deal?.changesHands && !isPaying"
      :key="`plot ${deal.id}`"
      :square="deal.square"
      :owner="deal.owner"
      :view="view"
      :style="{ '--ms': `${deal.duration}ms` }"
    />
    <WalkwayPieces
      v-model:pointed="pointed"
      :view="view"
      :options="options"
      :advised="advised"
      :may-take="mayTake"
      @take="take"
    />
    <CrossingCoins
      v-if="landing?.event.pay"
      :key="`lap ${landing.id}`"
      from="[data-square='0']"
      :to="landing.event.seat"
      :count="landing.event.pay"
      :style="{ '--ms': `${landing.duration}ms` }"
    />
    <CrossingCoins
      v-if="deal?.toll"
      :key="`coins ${deal.id}`"
      :from="`[data-token='${deal.seat}']`"
      :to="deal.owner"
      :count="deal.toll"
      :style="{ '--ms': `${deal.payingMs}ms` }"
    />
  </div>
</template>

<style scoped>
/* From the table's edge inwards, each side has its plots' ground, a wall, and the boardwalk. */
.board {
  --wall-x: 1.7em;
  --wall-y: 1.3em;
  --walk-x: 2.9em;
  --walk-y: 2.7em;
  --pier: 5.4em;
  --edge-x: calc(max(5.6em, 18cqw - 3.9em) + var(--wall-x) + var(--walk-x));
  --edge-y: calc(10.2cqh + var(--wall-y) + var(--walk-y));
  --felt-deep: var(--hull);
  --on-felt-soft: var(--on-water-soft);

  position: absolute;
  inset: 0;
  display: grid;
  grid-template:
    var(--edge-y) repeat(6, minmax(0, 1fr)) var(--edge-y) /
    var(--edge-x) repeat(6, minmax(0, 1fr)) var(--edge-x);
  background: radial-gradient(ellipse at 50% 42%, var(--water-lit), var(--water) 65%) var(--water);
}

.middle {
  --die: 4.4em;

  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  grid-area: 2 / 2 / -2 / -2;
  padding: 0.4em 0.6em 0.2em;
  box-shadow:
    inset 0 0.25em 0 var(--timber-deep),
    inset 0 0.1em 0 0.14em var(--glint),
    inset 0 0.5em 0.9em var(--shadow-deep);
}

.crowded {
  --die: 3.4em;
}

.crossing {
  flex: 1;
  min-height: 3em;
  max-height: 11em;
  anchor-name: --crossing;
}

/* A square's explanation takes the ferry's place, so that it never hides a score or a die. */
.board :deep(.tooltip) {
  position: absolute;
  inset: anchor(--crossing top) anchor(--crossing right) anchor(--crossing bottom) anchor(--crossing left);
  grid-area: auto !important;
  align-self: end !important;
  margin: 0;
  padding-block: 0.2em;
  font-size: max(11px, 0.88em);
  line-height: 1.2;
}

.board:has(.tooltip) .crossing {
  visibility: hidden;
}

.plates {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.45em 0.6em;
  margin-top: 0.4em;
}

.plates > :nth-child(3):last-child {
  grid-column: 1 / -1;
  justify-self: center;
  width: 50%;
}

/* Two players leave room for larger faces and scores. */
@container (height >= 600px) and (width >= 780px) {
  .middle:not(.crowded) {
    --emphasis: 1.3;
  }
}

.talk {
  flex: none;
  height: max(1.8em, 21px);
}

.foot {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: end;
  height: 4.3em;
}

.leaves {
  flex: 1;
  min-height: 0;
}

.question {
  min-height: 1.8em;
}

.question :deep(.status) {
  padding-block: 0;
}

/* A summary of skipped play shares its room with the dice that are left, and gives way when a die is pointed at. */
.foot:has(.note) .leaves:not(:has(svg)),
.foot:has(.leaves svg) :deep(.note) {
  display: none;
}

/* The smallest table has one line under its dice, so the key to the plots' shades shares it in the same way. */
@container (height < 470px) {
  .foot:has(.key) {
    height: 2em;
  }

  .foot:has(.key) .leaves:not(:has(svg)),
  .foot:has(.leaves svg) .question:has(.key) {
    display: none;
  }
}
</style>
