<script setup lang="ts">
import { computed, ref } from 'vue';
import SeatMark from '../ui/art/SeatMark.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatEntry, formatEvent } from './format.ts';
import { hasSeat, type Entry } from './game-log.ts';
import { useStage } from './stage.ts';

const props = defineProps<{ entry: Entry }>();
const stage = useStage();
const isOpen = ref(false);

const first = computed(() => props.entry.events[0]);
const details = computed(() => props.entry.events.filter((event) => stage.effectsOf(event).line !== 'none'));
const canOpen = computed(() => details.value.length > 1);
</script>

<template>
  <li>
    <component
      :is="canOpen ? 'button' : 'p'"
      :class="['line', { headline: !hasSeat(first) }]"
      :tabindex="canOpen ? -1 : undefined"
      :aria-expanded="canOpen ? isOpen : undefined"
      data-repeatable
      @click="isOpen = canOpen && !isOpen"
    >
      <SeatMark v-if="hasSeat(first)" :seat="first.seat" />
      <span class="grow">{{ formatEntry(entry) }}</span>
      <AppIcon v-if="canOpen" name="forward" class="soft more" />
    </component>
    <ul v-if="isOpen" class="soft">
      <li v-for="(event, index) in details" :key="index">{{ formatEvent(event) }}</li>
    </ul>
  </li>
</template>

<style scoped>
.line {
  display: flex;
  gap: 0.4em;
  width: 100%;
  min-height: 24px;
  padding: 0.25em 0.1em;
  border: 0;
  border-radius: 0.4em;
  outline-offset: -3px;
  background: none;
  font-size: 0.94em;
  line-height: 1.3;
  text-align: left;
  text-wrap: pretty;
  overflow-wrap: anywhere;
}

button {
  cursor: pointer;
}

button:hover {
  background: var(--surface-sunk);
}

.line > svg {
  margin-top: 0.08em;
}

.more {
  font-size: 0.75em;
}

[aria-expanded='true'] .more {
  transform: rotate(90deg);
}

.headline {
  font-weight: 650;
}

ul {
  margin: 0 0 0.3em 0.6em;
  padding-left: 0.9em;
  border-left: 2px solid var(--line);
  font-size: 0.88em;
  overflow-wrap: anywhere;
}
</style>
