<script setup lang="ts">
// This tooltip shows the full text of anything that `.clip` has shortened, on hover or on keyboard focus.
import { useEventListener } from '@vueuse/core';
import { nextTick, shallowRef, useTemplateRef } from 'vue';

const tip = useTemplateRef('tip');
const shown = shallowRef<{ text: string; left: string; top: string; above: boolean }>();

/** Finds the clipped text at an element, or elsewhere in the control that contains the element. */
function shortenedAt(element: Element): Element | undefined {
  const around = element.closest('a, button, label, select, .clip');
  const texts = around ? [around, ...around.querySelectorAll('.clip')] : [];
  return texts.find((text) => text.matches('.clip') && text.scrollWidth > text.clientWidth);
}

function hide(): void {
  shown.value = undefined;
  tip.value?.hidePopover();
}

async function show({ type, target }: Event): Promise<void> {
  hide();
  if (!(target instanceof Element) || (type === 'focusin' && !target.matches(':focus-visible'))) return;
  const source = shortenedAt(target);
  if (!source) return;
  const { left, top, bottom } = source.getBoundingClientRect();
  const above = top > window.innerHeight / 2;
  shown.value = { text: source.textContent, left: `${left}px`, top: `${above ? top : bottom}px`, above };
  await nextTick();
  // The tooltip is a popover, so that it appears above an open dialog too.
  if (shown.value) tip.value?.showPopover();
}

useEventListener(['pointerover', 'focusin'], show);
useEventListener(['pointerout', 'pointerdown', 'focusout', 'keydown', 'scroll'], hide, { capture: true });
</script>

<template>
  <!-- Screen readers skip the tooltip, because they already read clipped text in full. -->
  <div
    ref="tip"
    popover="manual"
    aria-hidden="true"
    :class="{ above: shown?.above }"
    :style="{ '--left': shown?.left, top: shown?.top }"
  >
    {{ shown?.text }}
  </div>
</template>

<style scoped>
div {
  --widest: min(30em, 90vw);

  inset: auto;
  left: min(var(--left), 98vw - var(--widest));
  max-width: var(--widest);
  margin: 0.4em 0;
  padding: 0.4em 0.7em;
  border: 1px solid var(--brass);
  border-radius: 0.5em;
  background: var(--ink);
  color: var(--paper);
  overflow-wrap: anywhere;
  pointer-events: none;
}

.above {
  translate: 0 calc(-100% - 0.8em);
}
</style>
