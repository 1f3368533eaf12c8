<script setup lang="ts">
// The player answers by picking a die or its square, so the question is one line with no buttons.
import type { DiePrompt } from '../../../engine/games/quayside/types.ts';
import { shortNameOf } from '../../table/format.ts';
import KeyHints from '../../table/KeyHints.vue';
import SeatMark from '../../ui/art/SeatMark.vue';
import NamedText from '../../ui/controls/NamedText.vue';

defineProps<{ choice: DiePrompt }>();
</script>

<template>
  <div class="row question">
    <SeatMark :seat="choice.seat" />
    <h2 id="question">
      <NamedText :message="choice.opensTurn ? 'quayside.ask' : 'quayside.askAgain'" :name="shortNameOf(choice.seat)" />
    </h2>
    <KeyHints :keys="choice.moves.map(({ face }) => face)" />
  </div>
</template>

<style scoped>
.question {
  max-width: 100%;
}

h2 {
  min-width: 0;
  color: var(--brass-lit);
}

.keys {
  gap: 0.25em;
}
</style>
