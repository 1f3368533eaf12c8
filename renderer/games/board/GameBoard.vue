<script setup lang="ts">
// Inside the ring, a game's own picture of the money stands above the plates, and the dice and questions lie below.
import { computed } from 'vue';
import type { MessageKey } from '../../../engine/core/messages.ts';
import type { BoardView, Landing } from '../../../engine/games/board/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import MarkBadge from '../../table/MarkBadge.vue';
import { useStage } from '../../table/stage.ts';
import AccountSheet from './AccountSheet.vue';
import BoardRing from './BoardRing.vue';
import BoardToken from './BoardToken.vue';
import DiceTray from './DiceTray.vue';
import type { SquareArt } from './layout.ts';
import PlayerPlate from './PlayerPlate.vue';

defineProps<
  TableProps<BoardView, Landing[]> & {
    art: SquareArt;
    /** `about` holds, for each square, the message that explains the square. */
    about: MessageKey[];
    /** These squares are drawn as dangerous. */
    dear?: number[];
    /** `worths` holds what each player's plate says under their name, in place of their squares. */
    worths?: string[];
  }
>();
const stage = useStage();

/** A move that was played is shown among all its options. A hint shows only its advice. */
const marks = computed(() =>
  stage.marks.some(({ isPlayed }) => isPlayed)
    ? stage.marks
    : stage.marks.slice(0, 1).map((mark) => ({ ...mark, chance: '' })),
);
</script>

<template>
  <div class="board" :style="{ '--columns': view.columns, '--rows': view.rows }">
    <BoardRing
      :view="view"
      :art="art"
      :about="about"
      :dear="dear"
      :landings="preview ?? []"
      :asked="asked === undefined ? undefined : view.positions[asked]"
    />
    <slot name="ring" />
    <BoardToken
      v-for="(_, seat) in view.positions"
      :key="seat"
      :seat="seat"
      :view="view"
      :jailed="view.jail[seat] > 0"
    />
    <div class="middle">
      <div class="scene"><slot name="scene" /></div>
      <div class="plates">
        <PlayerPlate v-for="(_, seat) in view.scores" :key="seat" :seat="seat" :view="view" :worth="worths?.[seat]" />
      </div>
      <div :class="['ground', { over: stage.count, staged: stage.motion?.moment }]">
        <slot v-if="!stage.count" name="felt" />
        <AccountSheet v-if="stage.count" :count="stage.count" />
        <DiceTray v-else :view="view" />
        <div v-if="marks.length > 0" class="row wrap marks">
          <MarkBadge v-for="mark in marks" :key="mark.label" :mark="mark" named />
        </div>
        <div class="question">
          <slot />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  padding: 0.3em;
  background: var(--verge);
}

/* A game sets `--verge` for the gaps between its squares, and `--rail` and `--cloth` for what lies under its picture. */
.middle {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2 / -2 / -2;
  min-height: 0;
  margin: 0.3em;
  border-radius: 0.5em;
}

/* The picture gives way when a tall question or the final count needs the room. */
.scene {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  border-radius: 0.5em 0.5em 0 0;
  container-type: size;
}

.plates {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.7em;
  padding: 0.45em 1em 0.55em;
  background: var(--rail);
}

.ground {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  min-height: var(--ground-height);
  padding: 0 1em 0.6em;
  border-radius: 0 0 0.5em 0.5em;
  background: var(--cloth);
}

.ground::after {
  content: '';
  position: absolute;
  inset: auto 1em 5em;
  anchor-name: --moment;
}

.marks {
  position: relative;
  align-content: center;
  justify-content: center;
  gap: 0.4em;
  padding-block: 0.3em;
  font-size: 1.15em;
}

/* Where nobody is asked, the marks take the question's place. */
.ground:not(:has(#question)) .marks {
  min-height: calc(var(--question-height) / 1.15);
}

.marks + .question {
  min-height: 0;
}

.question {
  position: relative;
  display: flex;
  align-items: center;
  min-height: var(--question-height);
}

/* The sheet takes this room at the end, and lights the line that the caption would name. */
.over {
  padding-top: 0.6em;
}

.over .question {
  min-height: 0;
}

.over :deep(.counting) {
  display: none;
}

/* A moment's banner takes the place of the line that says whose turn it is. */
.staged :deep(.status) {
  visibility: hidden;
}
</style>
