<script setup lang="ts">
// This line says what the die pointed at leaves for the next move. Screen readers get that from the die's button.
import { computed, ref, watch } from 'vue';
import type { QuaysidePreview } from '../../../engine/games/quayside/types.ts';
import { shortNameOf } from '../../table/format.ts';
import { formatBrief, formatLeaving } from './format.ts';
import LeftDie from './LeftDie.vue';

const props = defineProps<{ options: QuaysidePreview; pointed?: number }>();

const option = computed(() => props.options.find(({ move }) => move.face === props.pointed));
const nextSeat = computed(() => props.options.find(({ move }) => move.effect !== 'ferry')?.leaves.at(0)?.seat);
/** The invitation to point is dropped once it has been taken up. */
const hasPointed = ref(false);
watch(option, () => (hasPointed.value = true), { once: true });
</script>

<template>
  <p class="row wrap soft leaves" aria-hidden="true">
    <template v-if="option?.leaves.length">
      <span>{{ formatLeaving(option, shortNameOf) }}</span>
      <span
        v-for="move in option.leaves"
        :key="move.face"
        :class="['row', { threat: move.gain > 0 && move.owner === option.move.seat }]"
      >
        <LeftDie :face="move.face" />{{ formatBrief(move) }}
      </span>
    </template>
    <span v-else-if="nextSeat !== undefined && !hasPointed">{{
      t('quayside.pointAtDie', { name: shortNameOf(nextSeat) })
    }}</span>
  </p>
</template>

<style scoped>
.leaves {
  align-content: center;
  justify-content: center;
  gap: 0 0.8em;
  font-size: max(11px, 0.88em);
  line-height: 1.2;
  text-align: center;
}

.leaves .row {
  gap: 0.3em;
  color: var(--text);
  font-weight: 600;
}

.leaves .threat {
  color: var(--bad);
}

svg {
  width: 1.3em;
}
</style>
