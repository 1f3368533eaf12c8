<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { QuaysideEvent, QuaysidePreview, QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { useKeys } from '../../app/use-keys.ts';
import { shortNameOf } from '../../table/format.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useLiveGame } from '../../table/live-game.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import DieFace from '../../ui/art/DieFace.vue';
import BoardToken from '../board/BoardToken.vue';
import { districtOf } from '../board/layout.ts';
import SquareRing from '../board/SquareRing.vue';
import BrokenPlot from './BrokenPlot.vue';
import CrossingCoins from './CrossingCoins.vue';
import { formatCaption, formatLeaving, formatSquare, withLap } from './format.ts';
import LandingMarks from './LandingMarks.vue';
import QuaySquare from './QuaySquare.vue';
import ScorePlate from './ScorePlate.vue';
import SharedDice from './SharedDice.vue';
import StreetFrame from './StreetFrame.vue';

const props = defineProps<TableProps<QuaysideView, QuaysidePreview>>();
const stage = useStage();
const live = useLiveGame();
const motionOf = useMotion<QuaysideEvent>();

/** `pointed` is the face of the die under the pointer, whether in the middle or on the ring. */
const pointed = ref<number>();
const options = computed(() => props.preview ?? []);
const pointedAt = computed(() => options.value.find(({ move }) => move.face === pointed.value));
const nextSeat = computed(() => options.value.find(({ move }) => move.effect !== 'ferry')?.leaves.at(0)?.seat);
const mayTake = computed(() => live.shown?.next === 'choice');
const advised = computed(() => (stage.marks.find(({ isAdvised }) => isAdvised)?.step as TakeDie | undefined)?.face);

const buyOut = computed(() => {
  const motion = motionOf('landed');
  if (motion?.event.effect !== 'buyOut' || motion.event.owner === null) return undefined;
  return { ...motion.event, owner: motion.event.owner, id: motion.id, style: { '--ms': `${motion.duration}ms` } };
});

const streetAt = (square: number): number =>
  props.view.streets.find(({ first, length }) => square >= first && square < first + length)?.length ?? 0;

function take(face: number): void {
  const step: TakeDie = { kind: 'take', face };
  if (!mayTake.value) stage.hurry();
  else if (props.view.dice.includes(face)) live.choose(step);
}

watch(options, () => (pointed.value = undefined));
useKeys(Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, () => take(face)])));
</script>

<template>
  <div class="board">
    <SquareRing
      v-slot="{ index, attrs, show }"
      :view="view"
      :explain="(square) => formatSquare(view, square, stage.nameOf)"
    >
      <QuaySquare
        v-bind="attrs"
        :index="index"
        :district="districtOf(index, view)"
        :owner="view.plots[index]?.owner"
        :street="streetAt(index)"
        :has-house="view.plots[index]?.hasHouse"
        :toll="view.plots[index]?.toll"
        :is-exposed="view.plots[index]?.isExposed"
        @explain="show"
      />
    </SquareRing>
    <StreetFrame v-for="street in view.streets" :key="street.first" :street="street" :view="view" />
    <BrokenPlot
      v-if="buyOut"
      :key="buyOut.id"
      :square="buyOut.square"
      :owner="buyOut.owner"
      :view="view"
      :style="buyOut.style"
    />
    <BoardToken v-for="(_, seat) in view.positions" :key="seat" :seat="seat" :view="view" />
    <LandingMarks
      v-model:pointed="pointed"
      :view="view"
      :options="options"
      :advised="advised"
      :may-take="mayTake"
      @take="take"
    />

    <div class="middle">
      <div class="plates">
        <ScorePlate v-for="(_, seat) in view.scores" :key="seat" :seat="seat" :view="view" />
        <CrossingCoins
          v-if="buyOut"
          :key="buyOut.id"
          :from="buyOut.seat"
          :to="buyOut.owner"
          :count="buyOut.toll"
          :view="view"
          :style="buyOut.style"
        />
      </div>
      <SharedDice v-model:pointed="pointed" :view="view" :options="options" :may-take="mayTake" @take="take" />
      <p class="row wrap soft leaves" aria-hidden="true">
        <template v-if="pointedAt?.leaves.length">
          <span>{{ formatLeaving(pointedAt, shortNameOf) }}</span>
          <span v-for="move in pointedAt.leaves" :key="move.face" class="row">
            <DieFace :face="move.face" />{{ withLap(formatCaption(move), move) }}
          </span>
        </template>
        <span v-else-if="nextSeat !== undefined">{{ t('quayside.pointAtDie', { name: shortNameOf(nextSeat) }) }}</span>
      </p>
      <div class="row question"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.board {
  position: absolute;
  inset: 0.45em;
  display: grid;
  grid-template: repeat(8, minmax(0, 1fr)) / repeat(8, minmax(0, 1fr));
}

/* The margin round the middle leaves room for the streets' scores. */
.middle {
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  grid-area: 2 / 2 / -2 / -2;
  margin: 1.7em 2.8em 1.3em;
}

.plates {
  position: relative;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35em 0.8em;
}

.leaves {
  align-content: center;
  justify-content: center;
  gap: 0.1em 0.9em;
  height: 3.2em;
  font-size: max(11px, 0.88em);
  text-align: center;
}

.leaves .row {
  gap: 0.3em;
  color: var(--text);
}

.leaves svg {
  width: 1.4em;
}

.question {
  height: 3.6em;
}
</style>
