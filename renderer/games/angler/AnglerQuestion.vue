<script setup lang="ts">
// The player answers by picking a card from the hand, so the question is one line with no buttons.
import type { CardPrompt } from '../../../engine/games/angler/types.ts';
import KeyHints from '../../table/KeyHints.vue';
import { useStage } from '../../table/stage.ts';
import NamedText from '../../ui/controls/NamedText.vue';

defineProps<{ choice: CardPrompt }>();
const stage = useStage();

const KEYS = ['←', '→', 'Enter'];
</script>

<template>
  <div class="row question">
    <h2 id="question"><NamedText message="angler.ask" :name="stage.nameOf(choice.seat)" /></h2>
    <KeyHints :keys="KEYS" />
  </div>
</template>

<style scoped>
.question {
  margin-bottom: 0.7em;
}

h2 {
  color: var(--brass-lit);
}

.keys {
  gap: 0.25em;
}
</style>
