<script setup lang="ts">
// The slot draws each square of this ring. A square shows a tooltip when pointed at or reached by the arrow keys.
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useKeys } from '../../app/use-keys.ts';
import { cellOf, ringSizeOf, type RingView } from './layout.ts';

const props = defineProps<{ view: RingView; explain: (square: number) => string }>();
const ring = useTemplateRef('ring');

const ARROWS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
/** `cursor` is the only square that Tab stops at. The arrow keys move it. */
const cursor = ref(0);
const explained = ref<number>();

function gridArea(square: number): string {
  const { column, row } = cellOf(square, props.view);
  return `${row + 1} / ${column + 1}`;
}

/** The tooltip sits just inside the ring, beside the square that it explains. */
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
  cursor.value = (square + ringSizeOf(props.view)) % ringSizeOf(props.view);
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
    data-preview
    @keydown="move"
    @focusout="explained = undefined"
    @pointerout="explained = undefined"
  >
    <slot
      v-for="(_, index) in ringSizeOf(view)"
      :key="index"
      :index="index"
      :show="show"
      :attrs="{
        style: `grid-area: ${gridArea(index)}`,
        role: 'img',
        'aria-label': explain(index),
        tabindex: index === cursor ? 0 : -1,
      }"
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
  z-index: 6;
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
