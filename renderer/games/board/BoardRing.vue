<script setup lang="ts">
// This component draws the ring of squares for the board games that are played for money.
import type { MessageKey } from '../../../engine/core/messages.ts';
import type { BoardView, Landing } from '../../../engine/games/board/types.ts';
import { useStage } from '../../table/stage.ts';
import BoardSquare from './BoardSquare.vue';
import { formatSquare } from './format-position.ts';
import { districtOf, type SquareArt } from './layout.ts';
import SquareRing from './SquareRing.vue';

const props = defineProps<{
  view: BoardView;
  art: SquareArt;
  about: MessageKey[];
  landings: Landing[];
  asked?: number;
  dear?: number[];
}>();
const stage = useStage();

const landingAt = (square: number): Landing | undefined => props.landings.find((entry) => entry.square === square);
const explain = (square: number): string =>
  formatSquare(props.view, square, props.about[square], stage.nameOf, landingAt(square)?.points);
</script>

<template>
  <SquareRing v-slot="{ index, attrs, show }" :view="view" :explain="explain">
    <BoardSquare
      v-bind="{ ...view.squares[index], ...attrs }"
      :index="index"
      :game="view.game"
      :name="t(`place.${view.game}.${index}`)"
      :district="districtOf(index, view)"
      :art="art"
      :landing="landingAt(index)"
      :asked="asked === index"
      :dear="dear?.includes(index)"
      @explain="show"
    />
  </SquareRing>
</template>
