<script setup lang="ts">
// How the game ends, said once for the table: the rounds left, or a goal that small plates have no room for.
import { computed } from 'vue';
import type { BoardView } from '../../../engine/games/board/types.ts';
import { money, t } from '../../app/i18n.ts';
import { formatRoundsLeft } from './format-position.ts';
import { isCrowded } from './layout.ts';

const props = defineProps<{ view: BoardView }>();
const text = computed(() => {
  const { view } = props;
  return view.goal && isCrowded(view) ? t('table.goal', { goal: money(view.goal) }) : formatRoundsLeft(view);
});
</script>

<template>
  <p v-if="text" :class="['figures', { last: view.round === view.lastRound }]">{{ text }}</p>
</template>

<style scoped>
p {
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
  p {
    display: none;
  }
}
</style>
