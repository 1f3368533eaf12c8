<script setup lang="ts">
import type { MessageKey } from '../../../engine/core/messages.ts';
import type { BoardView, Landing } from '../../../engine/games/board/types.ts';
import type { TableProps } from '../../table/game-ui.ts';
import MarkBadge from '../../table/MarkBadge.vue';
import { useStage } from '../../table/stage.ts';
import AccountSheet from './AccountSheet.vue';
import BoardRing from './BoardRing.vue';
import BoardToken from './BoardToken.vue';
import DiceTray from './DiceTray.vue';
import { isCrowded, type SquareArt } from './layout.ts';
import MoneyFloats from './MoneyFloats.vue';
import PlayerPlate from './PlayerPlate.vue';

defineProps<
  TableProps<BoardView, Landing[]> & {
    art: SquareArt;
    /** `about` holds, for each square, the message that explains the square. */
    about: MessageKey[];
    /** `finishLine` says how the game ends. It is shown once, not for each player. */
    finishLine?: string;
    isLastRound?: boolean;
    /** `plates` holds what each player's name plate shows beside their money. */
    plates?: { progress?: number; worth?: string; note?: string }[];
  }
>();
const stage = useStage();
</script>

<template>
  <div class="board" :style="{ '--columns': view.columns, '--rows': view.rows }">
    <BoardRing
      :view="view"
      :art="art"
      :about="about"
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
      <div class="plates">
        <PlayerPlate v-for="(_, seat) in view.scores" :key="seat" :seat="seat" :view="view" v-bind="plates?.[seat]" />
        <MoneyFloats :crowded="isCrowded(view)" />
      </div>
      <AccountSheet v-if="stage.count" :count="stage.count" />
      <div v-else class="spare">
        <p v-if="finishLine" :class="['figures finish-line', { last: isLastRound }]">{{ finishLine }}</p>
        <DiceTray :view="view" />
      </div>
      <div :class="['question', { over: stage.count }]">
        <div v-if="stage.marks.some(({ isPlayed }) => isPlayed)" class="row wrap marks">
          <MarkBadge v-for="mark in stage.marks" :key="mark.label" :mark="mark" named />
        </div>
        <slot /><slot v-if="!stage.count" name="felt" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  position: absolute;
  inset: 0.45em;
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
}

.middle {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: 2 / 2 / -2 / -2;
  margin: 0.6em;
  padding: 0.7em;
  border: 1px solid var(--felt-line);
  border-radius: var(--radius);
}

.plates {
  position: relative;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em 1.2em;
}

/* This area shrinks when a tall question needs the room. */
.spare {
  display: flex;
  flex: 1;
  flex-direction: column;
  container-type: size;
}

.marks {
  flex: 1;
  align-items: end;
  justify-content: center;
  font-size: 1.35em;
}

/* Most questions fit this height, so the dice above keep their place. */
.question {
  position: relative;
  display: flex;
  align-items: center;
  min-height: 13em;
}

/* The sheet takes this room at the end, and lights the line that the caption would name. */
.over {
  min-height: 0;
}

.over :deep(.counting) {
  display: none;
}

.finish-line {
  align-self: center;
  margin-top: 0.3em;
  padding-inline: 0.9em;
  border-radius: 1em;
  font-size: 0.95em;
  font-weight: 650;
}

.last {
  background: var(--brass-lit);
  color: var(--ink);
}

@container (height < 1.8em) {
  .finish-line {
    display: none;
  }
}
</style>
