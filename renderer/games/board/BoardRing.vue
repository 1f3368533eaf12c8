<script setup lang="ts">
// The squares. Any of them, pointed at or reached by the arrow keys, explains itself.
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import type { MessageKey } from '../../../electron/locales/languages.ts';
import type { BoardView, Landing } from '../../../engine/games/board/types.ts';
import { useKeys } from '../../app/use-keys.ts';
import { useStage } from '../../table/stage.ts';
import BoardSquare from './BoardSquare.vue';
import { formatSquare } from './format-position.ts';
import { formatPlace } from './game-ui.ts';
import { cellOf, districtOf, type SquareArt } from './layout.ts';

const props = defineProps<{
  view: BoardView;
  art: SquareArt;
  about: MessageKey[];
  landings: Landing[];
  asked?: number;
}>();
const stage = useStage();
const ring = useTemplateRef('ring');

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** The one square in the tab order. */
const cursor = ref(0);
const explained = ref<number>();

const landingAt = (square: number): Landing | undefined => props.landings.find((entry) => entry.square === square);
const explain = (square: number): string =>
  formatSquare(props.view, square, props.about[square], stage.nameOf, landingAt(square)?.points);

function gridArea(square: number): string {
  const { column, row } = cellOf(square, props.view);
  return `${row + 1} / ${column + 1}`;
}

/** Just inside the ring, beside its square. */
const tooltipPlace = computed(() => {
  const { columns, rows } = props.view;
  const { column, row } = cellOf(explained.value ?? 0, props.view);
  const left = Math.min(Math.max(2, column), columns - 4);
  const top = Math.min(Math.max(2, row), rows - 2);
  return {
    gridArea: `${top} / ${left} / span 2 / span 4`,
    alignSelf: row === 0 ? 'start' : row === rows - 1 ? 'end' : 'center',
  };
});

const show = (square: number): number => (explained.value = square);

async function focusSquare(square: number): Promise<void> {
  cursor.value = (square + props.view.squares.length) % props.view.squares.length;
  await nextTick();
  ring.value?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}

function move(event: KeyboardEvent): void {
  const direction = ARROWS[event.key];
  if (event.key === 'Escape') explained.value = undefined;
  if (!direction) return;
  event.preventDefault();
  void focusSquare(cursor.value + direction);
}

useKeys({ b: () => focusSquare(props.view.positions[props.view.mover]) });
</script>

<template>
  <div
    ref="ring"
    class="ring"
    role="group"
    :aria-label="t('table.board')"
    data-arrows
    @keydown="move"
    @focusout="explained = undefined"
    @pointerout="explained = undefined"
  >
    <BoardSquare
      v-for="(square, index) in view.squares"
      :key="index"
      v-bind="square"
      :index="index"
      :game="view.game"
      :name="formatPlace(view.game, index)"
      :district="districtOf(index, view)"
      :art="art"
      :landing="landingAt(index)"
      :asked="asked === index"
      :style="`grid-area: ${gridArea(index)}`"
      role="img"
      :aria-label="explain(index)"
      :tabindex="index === cursor ? 0 : -1"
      @explain="show"
    />
    <p v-if="explained !== undefined" class="tooltip" :style="tooltipPlace" aria-hidden="true">
      {{ explain(explained) }}
    </p>
  </div>
</template>

<style scoped>
.ring {
  display: grid;
  grid-area: 1 / 1 / -1 / -1;
  grid-template: subgrid / subgrid;
}

.tooltip {
  z-index: 4;
  margin: 0.3em;
  padding: 0.5em 0.8em;
  border: 1px solid var(--brass);
  border-radius: 0.5em;
  background: var(--ink);
  box-shadow: 0 0.3em 0.9em var(--shadow-deep);
  color: var(--paper);
  font-size: 0.92em;
  line-height: 1.3;
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
