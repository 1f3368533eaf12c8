<script setup lang="ts">
import { computed, useAttrs } from 'vue';
import { RouterLink } from 'vue-router';
import { keyCap } from '../../app/key-cap.ts';
import { useSpaceIsTaken } from '../../app/use-keys.ts';
import AppIcon from './AppIcon.vue';
import type { IconName } from './icons.ts';

const props = defineProps<{
  look?: 'main' | 'quiet' | 'danger';
  icon?: IconName;
  /** The label is the tooltip and accessible name of a button that shows only an icon. */
  label?: string;
  to?: string;
  shortcut?: string;
  submit?: boolean;
  /** A disabled button stays focusable, so that a keyboard user does not lose their place. */
  disabled?: boolean;
  /** The `@click` handler is declared as a prop instead of an event, so that the button can await it. */
  onClick?: () => unknown;
}>();
const attributes = useAttrs();
const spaceIsTaken = useSpaceIsTaken();
let working = false;

const cap = computed(() => props.shortcut && keyCap(props.shortcut));

/** The button ignores presses while its last click handler is still running, unless it has `data-repeatable`. */
async function press(event: MouseEvent): Promise<void> {
  if (props.disabled || working) return event.preventDefault();
  working = !('data-repeatable' in attributes);
  try {
    await props.onClick?.();
  } finally {
    working = false;
  }
}
</script>

<template>
  <component
    :is="to ? RouterLink : 'button'"
    :to="to"
    :type="to ? undefined : submit ? 'submit' : 'button'"
    :class="['button', look, { square: label }]"
    :aria-label="label"
    :title="label && shortcut ? `${label} (${cap})` : label"
    :aria-disabled="disabled || undefined"
    :aria-keyshortcuts="shortcut"
    @click="press"
  >
    <AppIcon v-if="icon" :name="icon" />
    <span v-if="$slots.default"><slot /></span>
    <kbd v-if="shortcut && !label" :class="{ taken: shortcut === 'Space' && spaceIsTaken }" aria-hidden="true">{{
      cap
    }}</kbd>
  </component>
</template>

<style scoped>
.button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  min-height: 2.5em;
  padding: 0.3em 1em;
  border: 1px solid var(--line-strong);
  border-radius: 0.6em;
  background: var(--surface);
  font-weight: 600;
  line-height: 1.2;
  cursor: pointer;
}

.button:hover {
  background: color-mix(in srgb, var(--surface), var(--text) 9%);
}

.button:active {
  transform: translateY(1px);
}

.square {
  flex: none;
  width: 2.5em;
  padding: 0;
}

.quiet {
  border-color: transparent;
  background: none;
}

.danger {
  border-color: var(--bad);
  color: var(--bad);
}

.main,
.main:hover {
  border-color: var(--brass-deep);
  background: linear-gradient(var(--brass-lit), var(--brass)) var(--brass);
  box-shadow: 0 2px 0 var(--brass-deep);
  color: var(--ink);
}

.main:hover {
  background: var(--brass-lit);
}

.taken {
  visibility: hidden;
}

[aria-disabled] {
  opacity: 0.5;
  cursor: default;
}
</style>
