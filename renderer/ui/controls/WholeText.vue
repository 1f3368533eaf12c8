<script setup lang="ts">
// This tooltip shows the full text of anything that `.clip` has shortened, on hover or on keyboard focus.
// It also shows a finger any `title`, which the browser shows only to a mouse.
import { useEventListener } from '@vueuse/core';
import { nextTick, shallowRef, useTemplateRef } from 'vue';
import { isByFinger, titledAt } from '../../app/finger.ts';

const tip = useTemplateRef('tip');
const shown = shallowRef<{
  text: string;
  left: string;
  top: string;
  above: boolean;
  isTouched: boolean;
  isHeld: boolean;
}>();
let source: Element | undefined;
/** This is the type of event that showed the tooltip. The pointer and the focus each hide only their own. */
let cause: string | undefined;

const CONTROL = 'a, button, label, select, input';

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

function hideIfShownBy(type: string): void {
  if (cause === type) hide();
}

async function show(event: Event): Promise<void> {
  const { type, target } = event;
  if (!(target instanceof Element) || (type === 'focusin' && !target.matches(':focus-visible'))) return;
  const isTouched = isByFinger(event);
  const titled = isTouched ? titledAt(event) : undefined;
  const found = titled ?? shortenedAt(target);
  if (!found) return hideIfShownBy(type);
  hide();
  [source, cause] = [found, type];
  const { left, top, bottom } = source.getBoundingClientRect();
  // A hand hides what is below its finger.
  const above = top > window.innerHeight / (isTouched ? 8 : 2);
  const isHeld = isTouched && Boolean(target.closest(CONTROL));
  const text = titled?.title ?? source.textContent;
  shown.value = { text, left: `${left}px`, top: `${above ? top : bottom}px`, above, isTouched, isHeld };
  await nextTick();
  // The tooltip is a popover, so that it appears above an open dialog too.
  if (shown.value) tip.value?.showPopover();
}

useEventListener(['pointerover', 'focusin'], show);
const first = { capture: true };
useEventListener('keydown', hide, first);
useEventListener('pointerout', () => hideIfShownBy('pointerover'), first);
useEventListener('scroll', ({ target }) => target instanceof Node && target.contains(source ?? null) && hide(), first);
useEventListener('pointerdown', (event) => isByFinger(event) || hide(), first);
useEventListener('focusout', () => hideIfShownBy('focusin'), first);
// A tap presses a control, so its tooltip stays only after a hold, which gives no click.
useEventListener('click', () => shown.value?.isHeld && hide(), first);
</script>

<template>
  <!-- Screen readers skip the tooltip, because they already read clipped text in full. -->
  <div
    ref="tip"
    popover="manual"
    aria-hidden="true"
    :class="{ above: shown?.above, held: shown?.isHeld }"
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

/* The tooltip of a control waits, so that it does not flash at every tap. */
.held {
  transition: opacity 0s 0.3s;

  @starting-style {
    opacity: 0;
  }
}
</style>
